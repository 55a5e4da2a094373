# The library, and the calls that both packages share. Each package is a project that adds this.
set(BUILD_SHARED_LIBS OFF)
add_subdirectory(../.. graze EXCLUDE_FROM_ALL)

add_library(graze_calls STATIC arguments.cpp object_calls.cpp query_calls.cpp)
graze_library_options(graze_calls)
target_include_directories(graze_calls PUBLIC .)
target_link_libraries(graze_calls PUBLIC graze::graze)
