# `tools/dev fuzz` configures this with clang and the sanitizers. The readers are compiled from
# their sources, because the rest of the command would double the time of the build.
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
graze_find_rapidjson(rapidjson_include_dir)

set(cli ${PROJECT_SOURCE_DIR}/tools/cli)
file(GLOB sources CONFIGURE_DEPENDS
  *.cpp ${cli}/io/*.cpp ${cli}/scene/scene.cpp ${cli}/scene/outlines.cpp ${cli}/bake/atlas*.cpp
  ${cli}/bake/image.cpp ${cli}/bake/png.cpp)
add_executable(graze_fuzz ${sources})
graze_compile_options(graze_fuzz)
target_include_directories(graze_fuzz PRIVATE .. ${PROJECT_SOURCE_DIR}/tools)
target_include_directories(graze_fuzz SYSTEM PRIVATE ${rapidjson_include_dir})
target_link_libraries(graze_fuzz PRIVATE graze::graze PNG::PNG pugixml::pugixml)
target_link_options(graze_fuzz PRIVATE -fsanitize=fuzzer)
