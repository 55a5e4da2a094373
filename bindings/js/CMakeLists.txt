# graze.wasm, which `tools/dev js` builds with Emscripten, and the playground's graze-scalar.wasm.
cmake_minimum_required(VERSION 3.21)
project(graze2d_js LANGUAGES CXX)

# Everything is compiled for size, and the inner loops less strictly so. Emscripten
# stops inlining at -Os unless it is told not to.
string(APPEND CMAKE_CXX_FLAGS " -msimd128 -mnontrapping-fptoint -msign-ext"
  " -fwasm-exceptions -fno-rtti -fno-threadsafe-statics -fno-c++-static-destructors"
  " -sINLINING_LIMIT=0 -finline-functions")
set(CMAKE_BUILD_TYPE MinSizeRel)
set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
set(GRAZE_ONE_BACKEND ON)
add_compile_definitions(GRAZE_COMPACT GRAZE_ONE_BACKEND)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)
add_subdirectory(../common common)

get_filename_component(root ../.. ABSOLUTE)
set(inner_loops
  bvh/box_sorter bvh/bvh casts/raycast_each geometry/contact geometry/convex/contact
  geometry/convex/convex_pair mover/move_circle_fast mover/move_each pairs/bands pairs/cell_lookup
  pairs/grid_binner pairs/grid_estimator pairs/strips search/pair_sorter shapes/rotation)
list(TRANSFORM inner_loops REPLACE .+ ${root}/core/src/\\0.cpp)
set_property(SOURCE ${inner_loops} TARGET_DIRECTORY graze PROPERTY COMPILE_OPTIONS -Os)
target_compile_options(graze_kernels PRIVATE -Os)

# No game's code is linked here, so the library's ban on link-time optimisation can be lifted.
foreach(target graze graze_kernels graze_calls)
  set_property(TARGET ${target} PROPERTY POSITION_INDEPENDENT_CODE OFF)
  target_compile_options(${target} PRIVATE -flto)
endforeach()

# Without link-time optimisation, which would lend its bulk instructions to all other code.
add_library(graze_memory OBJECT native/memory.cpp)
graze_compile_options(graze_memory)
target_compile_options(graze_memory PRIVATE -mbulk-memory -fno-builtin)

function(graze_add_module name backend)
  set(target graze_${backend}_module)
  add_executable(${target} native/module.cpp ${ARGN})
  graze_compile_options(${target})
  target_compile_options(${target} PRIVATE -flto)
  target_include_directories(${target} PRIVATE ${root} ${root}/simd ${root}/core/src)
  target_link_libraries(${target} PRIVATE graze_calls graze_memory)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
  target_link_options(${target} PRIVATE -flto --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4194304 -sTOTAL_STACK=1048576
    -sEXPORTED_FUNCTIONS=_allocated,_call_name,_run,_release,_realloc)
endfunction()

graze_add_module(graze wasm)

# In the playground's race, scalar kernels take the place of the library's. They should lose for
# want of SIMD alone.
graze_kernel_sources(scalar_kernels wasm scalar)
set_source_files_properties(${scalar_kernels} PROPERTIES COMPILE_OPTIONS "-O3;-ffp-contract=off"
  SKIP_UNITY_BUILD_INCLUSION ON)
graze_add_module(graze-scalar scalar ${scalar_kernels})
