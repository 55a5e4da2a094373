# Compiles the kernels once for each instruction set that the target platform may have.
include(CheckCXXCompilerFlag)
include(CheckCXXSourceCompiles)

graze_find_xsimd(xsimd_include_dirs)

# The compiler knows its target, even where CMAKE_SYSTEM_PROCESSOR names the host's.
function(graze_check_target result condition)
  set(CMAKE_REQUIRED_QUIET ON)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  check_cxx_source_compiles("#if !(${condition})\n#error\n#endif\nint main() {}" ${result})
endfunction()

add_library(graze_kernels OBJECT detect.cpp isa/scalar.cpp)
graze_library_options(graze_kernels)
target_include_directories(graze_kernels PRIVATE .)
target_include_directories(graze_kernels SYSTEM PRIVATE ${xsimd_include_dirs})

# graze_add_backend(<name> [flags...])
function(graze_add_backend name)
  string(TOUPPER ${name} upper)
  target_sources(graze_kernels PRIVATE isa/${name}.cpp)
  set_property(SOURCE isa/${name}.cpp PROPERTY COMPILE_OPTIONS ${ARGN})
  set_property(SOURCE detect.cpp APPEND PROPERTY COMPILE_DEFINITIONS GRAZE_HAS_${upper})
endfunction()

graze_check_target(GRAZE_TARGET_X86_64 "defined(__x86_64__) || defined(_M_X64)")
graze_check_target(GRAZE_TARGET_ARM64 "defined(__aarch64__) || defined(_M_ARM64)")

if(EMSCRIPTEN)
  graze_add_backend(wasm -msimd128)
elseif(GRAZE_TARGET_X86_64 AND MSVC)
  graze_add_backend(sse2)
  graze_add_backend(avx2 /arch:AVX2)
  graze_add_backend(avx512 /arch:AVX512)
elseif(GRAZE_TARGET_X86_64)
  if(WIN32 AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # On Windows gcc spills wide vectors with aligned moves, to a stack that it cannot align.
    check_cxx_compiler_flag(-Wa,-muse-unaligned-vector-move GRAZE_HAS_UNALIGNED_MOVES)
    if(GRAZE_HAS_UNALIGNED_MOVES)
      target_compile_options(graze_kernels PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
  endif()
  graze_add_backend(sse2)
  graze_add_backend(avx2 -mavx2 -mpopcnt)
  graze_add_backend(avx512 -mavx512f -mavx512cd -mavx512dq -mavx512bw -mavx512vl -mpopcnt)
elseif(GRAZE_TARGET_ARM64)
  graze_add_backend(neon)
endif()

set(GRAZE_KERNEL_OBJECTS $<TARGET_OBJECTS:graze_kernels> PARENT_SCOPE)
