graze_require(doctest doctest::doctest https://github.com/doctest/doctest.git v2.4.12)
# These two define what the other sources only declare.
set_source_files_properties(support/main.cpp support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
include(${PROJECT_SOURCE_DIR}/tools/cmake/thread_tests.cmake)

# Every source in these folders is part of one program, which needs only the library.
file(GLOB sources CONFIGURE_DEPENDS support/*.cpp unit/*.cpp property/*.cpp)
add_executable(graze_tests ${sources})
graze_compile_options(graze_tests)
graze_join_sources(graze_tests)
target_include_directories(graze_tests PRIVATE . ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(graze_tests PRIVATE graze::graze doctest::doctest)
if(NOT BUILD_SHARED_LIBS)
  # These read the library's own counters, which a shared one does not export.
  target_sources(graze_tests PRIVATE work/costs.cpp)
  target_include_directories(graze_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
endif()
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(graze_tests PRIVATE Threads::Threads)
endif()
add_test(NAME library COMMAND graze_tests)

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
