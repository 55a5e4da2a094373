// xsimd's own CPU detection is wrong before version 14, so this asks the CPU.

#include <cstdint>

#include "kernels.hpp"

#if defined(__x86_64__) || defined(_M_X64)
#define GRAZE_X86_64
#ifdef _MSC_VER
#include <intrin.h>
#else
#include <cpuid.h>
#endif
#endif

#if defined(__GNUC__) && defined(__i386__) && !defined(__SSE2_MATH__)
#error "graze needs -msse2 -mfpmath=sse on 32-bit x86, because the x87 unit rounds differently"
#endif

namespace graze::simd {

#ifdef GRAZE_X86_64
namespace {

struct Registers {
  std::uint32_t eax, ebx, ecx, edx;
};

Registers cpuid(std::uint32_t leaf) {
#ifdef _MSC_VER
  int out[4];
  __cpuidex(out, static_cast<int>(leaf), 0);
  return {static_cast<std::uint32_t>(out[0]), static_cast<std::uint32_t>(out[1]),
          static_cast<std::uint32_t>(out[2]), static_cast<std::uint32_t>(out[3])};
#else
  Registers out{};
  __cpuid_count(leaf, 0, out.eax, out.ebx, out.ecx, out.edx);
  return out;
#endif
}

/// Which registers the system saves on a task switch. Faults unless the CPU reports OSXSAVE.
std::uint32_t saved_state() {
#ifdef _MSC_VER
  return static_cast<std::uint32_t>(_xgetbv(0));
#else
  std::uint32_t low = 0;
  asm volatile("xgetbv" : "=a"(low) : "c"(0) : "edx");
  return low;
#endif
}

template <class... Bits>
bool has(std::uint32_t word, Bits... bits) {
  return ((((word >> bits) & 1U) != 0) && ...);
}

/// AVX2, and all else that /arch:AVX2 lets a compiler use. Every compiler gets the same check, so
/// that a test of one is a test of all.
bool runs_avx2() {
  enum : unsigned { fma = 12, movbe = 22, popcnt = 23, osxsave = 27, avx = 28, f16c = 29 };
  enum : unsigned { bmi1 = 3, avx2 = 5, bmi2 = 8 };
  enum : unsigned { lzcnt = 5 };
  enum : unsigned { xmm = 1, ymm = 2 };
  return cpuid(0).eax >= 7 && has(cpuid(1).ecx, fma, movbe, popcnt, osxsave, avx, f16c) &&
         has(cpuid(7).ebx, bmi1, avx2, bmi2) && has(cpuid(0x80000001).ecx, lzcnt) &&
         has(saved_state(), xmm, ymm);
}

bool runs_avx512() {
  enum : unsigned { f = 16, dq = 17, cd = 28, bw = 30, vl = 31 };
  if (!runs_avx2() || !has(cpuid(7).ebx, f, dq, cd, bw, vl)) return false;
#ifdef __APPLE__
  // macOS starts to save these registers when a thread first uses them.
  return true;
#else
  enum : unsigned { masks = 5, zmm_upper_halves = 6, zmm_16_to_31 = 7 };
  return has(saved_state(), masks, zmm_upper_halves, zmm_16_to_31);
#endif
}

}  // namespace
#endif

bool is_supported(InstructionSet set) {
  switch (set) {
#if defined(__EMSCRIPTEN__)
    case InstructionSet::wasm:
#elif defined(GRAZE_X86_64)
    case InstructionSet::avx2:
      return runs_avx2();
    case InstructionSet::avx512:
      return runs_avx512();
    case InstructionSet::sse2:
#elif defined(__aarch64__) || defined(_M_ARM64)
    case InstructionSet::neon:
#endif
    case InstructionSet::scalar:
      return true;
    default:
      return false;
  }
}

}  // namespace graze::simd
