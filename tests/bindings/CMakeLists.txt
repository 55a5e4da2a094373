# `tools/dev js` and `tools/dev python` hold their packages to what this prints.
add_executable(graze_answers EXCLUDE_FROM_ALL answers.cpp)
graze_compile_options(graze_answers)
target_include_directories(graze_answers PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(graze_answers PRIVATE graze::graze)
