graze_require(doctest doctest::doctest https://github.com/doctest/doctest.git v2.4.12)
add_executable(graze_game_tests asteroids_test.cpp breakout_test.cpp pinball_test.cpp
  platformer_test.cpp swarm_test.cpp ${PROJECT_SOURCE_DIR}/tests/kit/main.cpp)
graze_compile_options(graze_game_tests)
graze_join_sources(graze_game_tests)
set_source_files_properties(${PROJECT_SOURCE_DIR}/tests/kit/main.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(graze_game_tests PRIVATE graze_games doctest::doctest)
add_test(NAME games COMMAND graze_game_tests)

if(NOT CMAKE_CROSSCOMPILING)
  foreach(game IN LISTS games)
    add_test(NAME ${game}_program COMMAND ${CMAKE_COMMAND} -Dprogram=$<TARGET_FILE:graze_${game}>
      -Dhas_window=$<TARGET_EXISTS:SDL2::SDL2> -P ${CMAKE_CURRENT_SOURCE_DIR}/program_test.cmake)
  endforeach()
endif()
