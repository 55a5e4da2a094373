# Like pugixml, it has the old rule for option() and follows BUILD_SHARED_LIBS.
cmake_minimum_required(VERSION 3.10)
option(BUILD_SHARED_LIBS "" OFF)
file(TOUCH ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
add_library(library ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
