# The native module of the Python package. pip runs this, through the pyproject.toml at the root.
cmake_minimum_required(VERSION 3.26)
project(graze2d_python LANGUAGES CXX)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)

set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)
add_subdirectory(../common common)
set(CMAKE_UNITY_BUILD OFF)

nanobind_add_module(_core STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS
  native/module.cpp native/replies.cpp native/sprites.cpp)
graze_library_options(_core)
target_link_libraries(_core PRIVATE graze_calls)
install(TARGETS _core LIBRARY DESTINATION graze2d)
