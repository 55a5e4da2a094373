# Configured with BUILD_SHARED_LIBS. A fetched library is not installed, so it must be static.
cmake_minimum_required(VERSION 3.21)
project(fetched CXX)
include(../../../tools/cmake/dependencies.cmake)

set(FETCHCONTENT_SOURCE_DIR_LIBRARY ${PROJECT_SOURCE_DIR}/library)
graze_require(library library unused unused)
get_target_property(type library TYPE)
if(NOT type STREQUAL STATIC_LIBRARY OR NOT BUILD_SHARED_LIBS)
  message(FATAL_ERROR "The library is a ${type}, and BUILD_SHARED_LIBS is ${BUILD_SHARED_LIBS}")
endif()
