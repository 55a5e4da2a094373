# `tools/dev fuzz` configures this with clang and the sanitizers. The command's readers are compiled
# from their sources, because the rest of it would double the time of the build.
find_package(PNG REQUIRED)

set(cli ${PROJECT_SOURCE_DIR}/tools/cli)
file(GLOB sources CONFIGURE_DEPENDS
  *.cpp ${cli}/io/*.cpp ${cli}/scene/scene.cpp ${cli}/bake/atlas*.cpp ${cli}/bake/image.cpp
  ${cli}/bake/mesh.cpp ${cli}/bake/png.cpp)
add_executable(graze_fuzz ${sources})
graze_compile_options(graze_fuzz)
target_include_directories(graze_fuzz PRIVATE .. ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(graze_fuzz PRIVATE graze_readers PNG::PNG)
target_link_options(graze_fuzz PRIVATE -fsanitize=fuzzer)
