// xsimd's own CPU detection is wrong before version 14, so this asks the compiler or the CPU.

#include "kernels.hpp"

#if defined(GRAZE_HAS_AVX2) && defined(_MSC_VER)
#include <intrin.h>
#endif

#if defined(__GNUC__) && defined(__i386__) && !defined(__SSE2_MATH__)
#error "graze needs -msse2 -mfpmath=sse on 32-bit x86, because the x87 unit rounds differently"
#endif

namespace graze::simd {

#ifdef GRAZE_HAS_AVX2
namespace {

struct X86Support {
  bool avx2, avx512;
};

X86Support detect_x86() {
#ifdef _MSC_VER
  int basic[4];
  int extended[4];
  __cpuid(basic, 0);
  if (basic[0] < 7) return {};
  __cpuid(basic, 1);
  __cpuidex(extended, 7, 0);
  constexpr int popcnt_osxsave_avx = (1 << 23) | (1 << 27) | (1 << 28);
  if ((basic[2] & popcnt_osxsave_avx) != popcnt_osxsave_avx) return {};
  // The system must save the wide registers on a task switch.
  const unsigned long long saved = _xgetbv(0);
  const auto features = static_cast<unsigned>(extended[1]);
  const bool avx2 = (saved & 0x6) == 0x6 && (features & (1U << 5)) != 0;
  // /arch:AVX512 may use F, DQ, CD, BW and VL.
  constexpr unsigned avx512_features = 0xD0030000U;
  return {avx2, avx2 && (saved & 0xE6) == 0xE6 && (features & avx512_features) == avx512_features};
#else
  __builtin_cpu_init();
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
  return {avx2, avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512cd") &&
                    __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
                    __builtin_cpu_supports("avx512vl")};
#endif
}

}  // namespace
#endif

const Kernels* kernels_for(InstructionSet set) {
  switch (set) {
    case InstructionSet::scalar:
      return &scalar_kernels;
#ifdef GRAZE_HAS_AVX2
    case InstructionSet::sse2:
      return &sse2_kernels;
    case InstructionSet::avx2:
      return detect_x86().avx2 ? &avx2_kernels : nullptr;
    case InstructionSet::avx512:
      return detect_x86().avx512 ? &avx512_kernels : nullptr;
#endif
#ifdef GRAZE_HAS_NEON
    case InstructionSet::neon:
      return &neon_kernels;
#endif
#ifdef GRAZE_HAS_WASM
    case InstructionSet::wasm:
      return &wasm_kernels;
#endif
    default:
      return nullptr;
  }
}

}  // namespace graze::simd
