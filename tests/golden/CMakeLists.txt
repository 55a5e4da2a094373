# Everything but topics.cpp, which tests/platform compiles again with other flags.
add_library(graze_golden_frame OBJECT main.cpp scenes.cpp)
graze_compile_options(graze_golden_frame)
target_include_directories(graze_golden_frame PUBLIC ..)
target_link_libraries(graze_golden_frame PUBLIC graze::graze)

add_executable(graze_golden topics.cpp)
graze_compile_options(graze_golden)
target_link_libraries(graze_golden PRIVATE graze_golden_frame)
add_test(NAME golden COMMAND graze_golden)
