graze_require(CLI11 CLI11::CLI11 https://github.com/CLIUtils/CLI11.git v2.5.0)

# The commands are a library, so that tests and fuzzers can call their parts.
file(GLOB sources CONFIGURE_DEPENDS io/*.cpp scene/*.cpp commands/*.cpp compare/*.cpp)
add_library(graze_cli STATIC ${sources} ${fetched_objects})
graze_compile_options(graze_cli)
graze_join_sources(graze_cli)
target_include_directories(graze_cli PUBLIC ${PROJECT_SOURCE_DIR}/tools ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(graze_cli PUBLIC graze_readers)

add_subdirectory(bake)

add_executable(graze_command main.cpp)
set_target_properties(graze_command PROPERTIES
  OUTPUT_NAME graze RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
graze_compile_options(graze_command)
if(MSVC)
  target_sources(graze_command PRIVATE utf8.manifest)
endif()
target_link_libraries(graze_command PRIVATE graze_cli CLI11::CLI11)
