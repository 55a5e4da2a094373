# The library, and the calls that both packages share. Each package is a project that adds this.
set(BUILD_SHARED_LIBS OFF)
add_subdirectory(../.. graze EXCLUDE_FROM_ALL)

# The reader of graze-scene files needs no other library.
set(readers ${graze_SOURCE_DIR}/levels/src)
file(GLOB scene_reader CONFIGURE_DEPENDS ${readers}/scene/*.cpp)
add_library(graze_calls STATIC arguments.cpp body.cpp level_calls.cpp move_calls.cpp
  object_calls.cpp query_calls.cpp ${scene_reader}
  ${readers}/files/error.cpp ${readers}/files/json.cpp ${readers}/files/text.cpp)
graze_library_options(graze_calls)
target_include_directories(graze_calls PUBLIC . PRIVATE ${readers})
target_link_libraries(graze_calls PUBLIC graze::graze)
