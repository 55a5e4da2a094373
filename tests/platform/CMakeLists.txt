add_executable(graze_forced_backend forced_backend.cpp)
graze_compile_options(graze_forced_backend)
target_link_libraries(graze_forced_backend PRIVATE graze::graze)
foreach(value IN ITEMS scalar sse2 avx2 avx512 neon wasm mmx SCALAR "")
  add_test(NAME "backend=${value}" COMMAND graze_forced_backend "=${value}")
  set_tests_properties("backend=${value}" PROPERTIES ENVIRONMENT "GRAZE_BACKEND=${value}")
endforeach()

# Built as a game is, without graze's own flags.
add_executable(graze_tangent_circles tangent_circles.cpp)
target_include_directories(graze_tangent_circles PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(graze_tangent_circles PRIVATE graze::graze)
add_test(NAME tangent_circles COMMAND graze_tangent_circles)

# graze_add_game(<name> <flags>...): the golden program, its calls compiled and linked like a game.
function(graze_add_game name)
  add_executable(${name} EXCLUDE_FROM_ALL ../golden/topics.cpp)
  target_compile_options(${name} PRIVATE ${ARGN})
  target_link_options(${name} PRIVATE ${ARGN})
  target_link_libraries(${name} PRIVATE graze_golden_frame)
endfunction()

# Set by `tools/dev platforms`.
if(GRAZE_PLATFORM_CHECKS)
  graze_add_game(graze_fast_math_game -O3 -ffast-math -march=native)
  target_sources(graze_fast_math_game PRIVATE rival_inlines.cpp)
  set_source_files_properties(rival_inlines.cpp PROPERTIES COMPILE_OPTIONS -O0)
  graze_add_game(graze_no_exceptions_game -fno-exceptions -fno-rtti)
  # gcc inlines across files only between functions whose float flags are alike, and -ffp-contract
  # is not among those that it compares.
  target_compile_options(graze_tangent_circles PRIVATE -fno-fast-math -fno-math-errno)
  # The emulated runs are short, so compiling the tests would take most of the time.
  target_compile_options(graze_tests PRIVATE -O0)
endif()

find_program(GRAZE_CLANG NAMES clang++-14 clang++)
if(GRAZE_CLANG AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_test(NAME dangling_views_warn COMMAND ${GRAZE_CLANG} -std=c++20 -fsyntax-only -Xclang -verify
    -I${PROJECT_SOURCE_DIR}/core/include -x c++ ${CMAKE_CURRENT_SOURCE_DIR}/dangling.verify)
endif()
