set(CMAKE_UNITY_BUILD OFF)

# The games' rules and the canvas need only graze. The benchmarks use them too.
add_library(graze_games STATIC
  frame/canvas.cpp asteroids/game.cpp breakout/game.cpp platformer/game.cpp
  swarm/art.cpp swarm/collisions.cpp swarm/game.cpp)
graze_compile_options(graze_games)
target_include_directories(graze_games PUBLIC . ..)
target_link_libraries(graze_games PUBLIC graze::graze)
if(NOT GRAZE_BUILD_EXAMPLES)
  return()
endif()

add_library(graze_game_frame STATIC frame/controls.cpp frame/window.cpp)
graze_compile_options(graze_game_frame)
target_link_libraries(graze_game_frame PUBLIC graze_games)
if(NOT CMAKE_CROSSCOMPILING)
  find_package(SDL2 CONFIG QUIET)
endif()
if(TARGET SDL2::SDL2)
  target_link_libraries(graze_game_frame PRIVATE SDL2::SDL2)
  target_compile_definitions(graze_game_frame PRIVATE GRAZE_EXAMPLES_SDL)
else()
  message(STATUS "graze: without SDL2, the games run only with --headless")
endif()

set(games swarm breakout platformer asteroids)
foreach(game IN LISTS games)
  add_executable(graze_${game} ${game}/main.cpp)
  set_target_properties(graze_${game} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  graze_compile_options(graze_${game})
  target_link_libraries(graze_${game} PRIVATE graze_game_frame)
endforeach()

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  add_subdirectory(tests)
endif()
