graze_require(doctest doctest::doctest https://github.com/doctest/doctest.git v2.4.12)
# These two define what the other sources only declare.
set_source_files_properties(kit/main.cpp kit/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
include(${PROJECT_SOURCE_DIR}/tools/cmake/thread_tests.cmake)

# These folders, most of them named after one of the library's, make one program that needs only
# the library.
set(topics shapes geometry bvh tiles level narrow queries casts response pairs mover bake frame)
list(TRANSFORM topics APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS kit/*.cpp ${patterns})
if(BUILD_SHARED_LIBS)
  # These read the library's own counters, which a shared one does not export.
  list(FILTER sources EXCLUDE REGEX "/frame/(costs|cliffs)|/level/costs")
endif()
add_executable(graze_tests ${sources})
graze_compile_options(graze_tests)
graze_join_sources(graze_tests)
target_include_directories(graze_tests PRIVATE . ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(graze_tests PRIVATE graze::graze doctest::doctest)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(graze_tests PRIVATE Threads::Threads)
endif()
foreach(topic IN LISTS topics)
  add_test(NAME library_${topic} COMMAND graze_tests --source-file=*tests?${topic}?*)
  set_tests_properties(library_${topic} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()

if(GRAZE_BUILD_CLI)
  add_subdirectory(cli)
endif()

set(CMAKE_UNITY_BUILD OFF)
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(c_api)
endif()

add_subdirectory(bindings)
add_subdirectory(golden)
add_subdirectory(platform)

if(GRAZE_BUILD_CLI)
  add_subdirectory(docs)
endif()
