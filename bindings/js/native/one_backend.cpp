// A module has a single back end, as each adds a quarter to the download. This takes the place of
// simd/detect.cpp, so the linker never reaches the other.

#include "simd/kernels.hpp"

const graze::simd::Kernels* graze::simd::kernels_for(InstructionSet set) {
#if GRAZE_JS_SCALAR
  return set == InstructionSet::scalar ? &scalar_kernels : nullptr;
#else
  return set == InstructionSet::wasm ? &wasm_kernels : nullptr;
#endif
}
