cmake_minimum_required(VERSION 3.21)
project(graze VERSION 1.0.0 DESCRIPTION "SIMD batch collision for 2D games" LANGUAGES CXX)

option(GRAZE_BUILD_CLI "Build the graze command" ${PROJECT_IS_TOP_LEVEL})
option(GRAZE_BUILD_BENCH "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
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

if(GRAZE_BUILD_CLI)
  add_subdirectory(tools/cli)
endif()

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
