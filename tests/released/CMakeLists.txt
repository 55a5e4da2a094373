# The samples of a release's manual, built against an installed graze. `tools/dev released` takes the
# manual from git into the folder RELEASE.
cmake_minimum_required(VERSION 3.21)
project(released LANGUAGES C CXX)

find_package(graze REQUIRED)
enable_testing()

add_executable(graze_command IMPORTED)
set_target_properties(graze_command PROPERTIES IMPORTED_LOCATION ${graze_ROOT}/bin/graze)
add_subdirectory(../docs docs)
