add_executable(graze_demo main.cpp game.cpp)
set_target_properties(graze_demo PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
graze_compile_options(graze_demo)
target_link_libraries(graze_demo PRIVATE graze_cli)
