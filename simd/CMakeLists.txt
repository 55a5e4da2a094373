# Compiles the kernels once for each instruction set that the target platform may have.
include(CheckCXXCompilerFlag)
include(CheckCXXSourceCompiles)

# These conditions are also those of detect.cpp. The compiler knows its target, even where
# CMAKE_SYSTEM_PROCESSOR names the host's.
function(graze_check_target result condition)
  set(CMAKE_REQUIRED_QUIET ON)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  check_cxx_source_compiles("#if !(${condition})\n#error\n#endif\nint main() {}" ${result})
endfunction()

graze_check_target(GRAZE_TARGET_X86_64 "defined(__x86_64__) || defined(_M_X64)")
graze_check_target(GRAZE_TARGET_ARM64 "defined(__aarch64__) || defined(_M_ARM64)")

graze_find_xsimd(xsimd_include_dirs)

add_library(graze_kernels OBJECT detect.cpp isa/scalar.cpp)
graze_library_options(graze_kernels)
# A unity build would mix instruction sets.
set_target_properties(graze_kernels PROPERTIES UNITY_BUILD OFF)
target_include_directories(graze_kernels PRIVATE . ../core/include ../core/src)
target_include_directories(graze_kernels SYSTEM PRIVATE ${xsimd_include_dirs})

# graze_add_backend(<name> [flags...])
function(graze_add_backend name)
  target_sources(graze_kernels PRIVATE isa/${name}.cpp)
  set_property(SOURCE isa/${name}.cpp PROPERTY COMPILE_OPTIONS ${ARGN})
endfunction()

# graze_add_slice_backend(<name> <macro of its CPU> [x86 flags...]). One run of Apple's compiler
# makes every slice of a universal build, so the source and its flags must pick their own.
function(graze_add_slice_backend name cpu)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/slices/${name}.cpp)
  configure_file(slice.cpp.in ${source} @ONLY)
  target_sources(graze_kernels PRIVATE ${source})
  set(flags -Wno-unused-command-line-argument)
  foreach(flag IN LISTS ARGN)
    list(APPEND flags -Xarch_x86_64 ${flag} -Xarch_x86_64h ${flag})
  endforeach()
  set_property(SOURCE ${source} PROPERTY COMPILE_OPTIONS ${flags})
endfunction()

set(avx2_flags -mavx2 -mpopcnt)
set(avx512_flags -mavx512f -mavx512cd -mavx512dq -mavx512bw -mavx512vl -mpopcnt)

if(EMSCRIPTEN)
  graze_add_backend(wasm -msimd128)
elseif(APPLE AND CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  graze_add_slice_backend(sse2 __x86_64__)
  graze_add_slice_backend(avx2 __x86_64__ ${avx2_flags})
  graze_add_slice_backend(avx512 __x86_64__ ${avx512_flags})
  graze_add_slice_backend(neon __aarch64__)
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
  graze_add_backend(avx2 ${avx2_flags})
  graze_add_backend(avx512 ${avx512_flags})
elseif(GRAZE_TARGET_ARM64)
  graze_add_backend(neon)
endif()

set(GRAZE_KERNEL_OBJECTS $<TARGET_OBJECTS:graze_kernels> PARENT_SCOPE)
