cmake_minimum_required(VERSION 3.21)

file(STRINGS core/include/graze/version.h version REGEX "^#define GRAZE_VERSION_[A-Z]+ [0-9]+")
list(TRANSFORM version REPLACE "[^0-9]" "")
list(JOIN version . version)
set(game_has_cxx ${CMAKE_CXX_COMPILER_LOADED})
project(graze VERSION ${version} DESCRIPTION "SIMD batch collision for 2D games" LANGUAGES CXX)

option(GRAZE_BUILD_CLI "Build the graze command" ${PROJECT_IS_TOP_LEVEL})
option(GRAZE_BUILD_BENCH "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(GRAZE_BUILD_EXAMPLES "Build the example games" ${PROJECT_IS_TOP_LEVEL})
option(GRAZE_BUILD_FUZZ "Build the fuzzers, as tools/dev fuzz does" OFF)
option(GRAZE_INSTALL "Add graze to the install rules" ${PROJECT_IS_TOP_LEVEL})
option(GRAZE_WERROR "Treat warnings in graze's own code as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" ON)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()

include(tools/cmake/compile_options.cmake)
include(tools/cmake/dependencies.cmake)

add_subdirectory(simd)
add_subdirectory(core)
include(tools/cmake/linking.cmake)

if(GRAZE_BUILD_CLI)
  add_subdirectory(tools/cli)
  add_subdirectory(tools/demo)
endif()

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

if(GRAZE_BUILD_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

if(GRAZE_INSTALL)
  include(tools/cmake/install.cmake)
endif()

if(GRAZE_BUILD_EXAMPLES OR GRAZE_BUILD_BENCH)
  add_subdirectory(tools/examples)
endif()

if(GRAZE_BUILD_BENCH)
  add_subdirectory(bench)
endif()
