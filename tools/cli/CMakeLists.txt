graze_require(CLI11 CLI11::CLI11 https://github.com/CLIUtils/CLI11.git v2.5.0)
graze_require(nlohmann_json nlohmann_json::nlohmann_json
  https://github.com/nlohmann/json.git v3.12.0)
graze_find_utfcpp(utfcpp_include_dir)

# The commands are a library, so that tests and fuzzers can call their parts.
file(GLOB sources CONFIGURE_DEPENDS io/*.cpp scene/*.cpp commands/*.cpp compare/*.cpp)
add_library(graze_cli STATIC ${sources})
graze_compile_options(graze_cli)
target_include_directories(graze_cli PUBLIC ${PROJECT_SOURCE_DIR}/tools)
target_include_directories(graze_cli SYSTEM PRIVATE ${utfcpp_include_dir})
target_link_libraries(graze_cli PUBLIC graze::graze PRIVATE nlohmann_json::nlohmann_json)

add_subdirectory(bake)

add_executable(graze_command main.cpp)
set_target_properties(graze_command PROPERTIES
  OUTPUT_NAME graze RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
graze_compile_options(graze_command)
target_link_libraries(graze_command PRIVATE graze_cli CLI11::CLI11)
