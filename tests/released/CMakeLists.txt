# The unit tests, C tests and manual samples of a release, built against an installed graze.
# `tools/dev released` takes them from git into the folder RELEASE, without that release's library.
cmake_minimum_required(VERSION 3.21)
project(released LANGUAGES C CXX)

find_package(graze REQUIRED)
find_package(doctest REQUIRED)
find_package(Threads REQUIRED)
enable_testing()

# What the release's own CMake files expect of their project.
set(PROJECT_SOURCE_DIR ${RELEASE})
include(${RELEASE}/tools/cmake/compile_options.cmake)
add_executable(graze_command IMPORTED)
set_target_properties(graze_command PROPERTIES IMPORTED_LOCATION ${graze_ROOT}/bin/graze)

file(GLOB sources ${RELEASE}/tests/support/*.cpp ${RELEASE}/tests/unit/*.cpp)
add_executable(unit_tests ${sources})
graze_compile_options(unit_tests)
target_include_directories(unit_tests PRIVATE ${RELEASE}/tests ${RELEASE}/tools)
target_link_libraries(unit_tests PRIVATE graze::graze doctest::doctest Threads::Threads)
add_test(NAME unit COMMAND unit_tests)

add_subdirectory(${RELEASE}/tests/c_api c_api)
add_subdirectory(${RELEASE}/tests/docs docs)
