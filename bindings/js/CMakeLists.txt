# graze.wasm, which `tools/dev js` builds with Emscripten, and the playground's graze-scalar.wasm.
cmake_minimum_required(VERSION 3.21)
project(graze2d_js LANGUAGES CXX)

# Everything is compiled for size, and the inner loops less strictly so. docs/performance.md has
# the price. Emscripten stops inlining at -Os unless it is told not to.
string(APPEND CMAKE_CXX_FLAGS " -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext"
  " -fwasm-exceptions -fno-rtti -sINLINING_LIMIT=0 -finline-functions")
set(CMAKE_BUILD_TYPE MinSizeRel)
set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
add_compile_definitions(GRAZE_COMPACT)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)
add_subdirectory(../common common)

get_filename_component(root ../.. ABSOLUTE)
set(inner_loops
  broad/bands broad/box_sorter broad/box_tree broad/cell_lookup broad/filing broad/pair_sorter
  broad/strips broad/survey character/glide character/move_each queries/raycast_each)
list(TRANSFORM inner_loops REPLACE .+ ${root}/core/src/\\0.cpp)
set_property(SOURCE ${inner_loops} TARGET_DIRECTORY graze PROPERTY COMPILE_OPTIONS -Os)
set_property(SOURCE ${root}/simd/isa/wasm.cpp TARGET_DIRECTORY graze_kernels
  PROPERTY COMPILE_OPTIONS -Os)
# Only the playground's race has these, where they should lose for want of SIMD alone.
set_property(SOURCE ${root}/simd/isa/scalar.cpp TARGET_DIRECTORY graze_kernels
  PROPERTY COMPILE_OPTIONS -O3)
set_property(SOURCE ${root}/simd/detect.cpp TARGET_DIRECTORY graze_kernels
  PROPERTY HEADER_FILE_ONLY ON)

# No game's code is linked here, so the library's ban on link-time optimisation can be lifted.
foreach(target graze graze_kernels graze_calls)
  set_property(TARGET ${target} PROPERTY POSITION_INDEPENDENT_CODE OFF)
  target_compile_options(${target} PRIVATE -flto)
endforeach()

function(graze_add_module name backend)
  set(target graze_${backend}_module)
  add_executable(${target} native/module.cpp native/one_backend.cpp)
  graze_compile_options(${target})
  target_compile_options(${target} PRIVATE -flto)
  target_compile_definitions(${target} PRIVATE GRAZE_JS_SCALAR=$<STREQUAL:${backend},scalar>)
  target_include_directories(${target} PRIVATE ${root} ${root}/core/src)
  target_link_libraries(${target} PRIVATE graze_calls)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
  target_link_options(${target} PRIVATE -flto --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4194304 -sTOTAL_STACK=1048576
    -sEXPORTED_FUNCTIONS=_call_name,_run,_release,_realloc)
endfunction()

graze_add_module(graze wasm)
graze_add_module(graze-scalar scalar)
