# An installed RapidJSON is used if it compiles, and otherwise the pin is. WORKING is the include
# folder of one that compiles, and INSTALLED is "working" or "broken".
cmake_minimum_required(VERSION 3.21)
project(rapidjson CXX)
include(../../../tools/cmake/dependencies.cmake)

set(FETCHCONTENT_SOURCE_DIR_GRAZE_RAPIDJSON ${PROJECT_BINARY_DIR}/pin)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/pin/include)
if(INSTALLED STREQUAL "working")
  set(GRAZE_RAPIDJSON_INCLUDE_DIR ${WORKING})
  set(expected ${WORKING})
else()
  set(GRAZE_RAPIDJSON_INCLUDE_DIR ${PROJECT_BINARY_DIR}/broken)
  file(COPY ${WORKING}/rapidjson DESTINATION ${GRAZE_RAPIDJSON_INCLUDE_DIR} NO_SOURCE_PERMISSIONS)
  file(WRITE ${GRAZE_RAPIDJSON_INCLUDE_DIR}/rapidjson/document.h "#error rejected\n")
  set(expected ${PROJECT_BINARY_DIR}/pin/include)
endif()

graze_find_rapidjson(found)
if(NOT found STREQUAL expected)
  message(FATAL_ERROR "RapidJSON is taken from ${found}, and not from ${expected}")
endif()
