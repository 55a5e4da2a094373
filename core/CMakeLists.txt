file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(graze ${sources} ${GRAZE_KERNEL_OBJECTS})
add_library(graze::graze ALIAS graze)

graze_library_options(graze)
if(NOT MSVC)
  # The counting sorts are loops of three or four instructions.
  set_source_files_properties(src/bvh/box_sorter.cpp src/search/pair_sorter.cpp
    PROPERTIES COMPILE_OPTIONS -funroll-loops)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_UNITY_BUILD)
  # gcc loads a point's two doubles as one just after it has stored them singly, which stalls.
  set(scalar_sources ${sources})
  list(FILTER scalar_sources INCLUDE REGEX "/src/(mover|geometry/convex)/[^/]*$")
  set_source_files_properties(${scalar_sources} PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
endif()
target_compile_features(graze PUBLIC cxx_std_20)
target_include_directories(graze
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  PRIVATE src ${PROJECT_SOURCE_DIR})
target_compile_definitions(graze PRIVATE GRAZE_BUILDING)
if(BUILD_SHARED_LIBS)
  target_compile_definitions(graze PUBLIC GRAZE_SHARED)
endif()
