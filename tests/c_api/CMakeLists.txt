enable_language(C)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp)
add_executable(graze_c_tests ${sources} ../support/allocations.cpp)
graze_compile_options(graze_c_tests)
set_target_properties(graze_c_tests PROPERTIES
  C_STANDARD 99 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
target_include_directories(graze_c_tests PRIVATE .. ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(graze_c_tests PRIVATE graze::graze Threads::Threads)
add_test(NAME c_api COMMAND graze_c_tests)
