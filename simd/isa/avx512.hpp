#pragma once

// Sixteen lanes.

// gcc 12 warns about the deliberately undefined operands in its own AVX-512 header.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif

#define GRAZE_ARCH avx512f
#define GRAZE_MASKED_LOADS
#include "lanes/doubles.hpp"

namespace graze::simd {
namespace {

inline uint32_t bits(Mask mask) { return mask.data; }
inline Floats lesser(Floats a, Floats b) { return _mm512_min_ps(a, b); }
inline Floats greater(Floats a, Floats b) { return _mm512_max_ps(a, b); }

// Compressing straight to memory is microcoded on Zen 4, so this goes through a register.
inline void store_selected(void* to, Ints values, uint32_t selected) {
  _mm512_storeu_si512(to,
                      _mm512_mask_compress_epi32(values, static_cast<__mmask16>(selected), values));
}

inline void store_masks(std::uint8_t* to, const Mask (&masks)[4]) {
  const __mmask64 all = _mm512_kunpackd(_mm512_kunpackw(masks[3].data, masks[2].data),
                                        _mm512_kunpackw(masks[1].data, masks[0].data));
  _mm512_storeu_si512(to, _mm512_maskz_mov_epi8(all, _mm512_set1_epi8(1)));
}

inline void interleave(Ints a, Ints b, Ints (&both)[2]) {
  const Ints order = _mm512_set_epi32(23, 7, 22, 6, 21, 5, 20, 4, 19, 3, 18, 2, 17, 1, 16, 0);
  both[0] = _mm512_permutex2var_epi32(a, order, b);
  both[1] = _mm512_permutex2var_epi32(a, order + splat(8), b);
}

inline void unzip(Floats a, Floats b, Floats (&both)[2]) {
  both[0] = _mm512_shuffle_ps(a, b, 0x88);
  both[1] = _mm512_shuffle_ps(a, b, 0xDD);
}

template <class Address>
inline Floats load_quads(Address address) {
  const auto quad = [&](size_t i) { return _mm_loadu_ps(static_cast<const float*>(address(i))); };
  const __m512 low = _mm512_insertf32x4(_mm512_castps128_ps512(quad(0)), quad(1), 1);
  return _mm512_insertf32x4(_mm512_insertf32x4(low, quad(2), 2), quad(3), 3);
}

inline Floats load_first(const void* from, size_t count, Floats rest) {
  return _mm512_mask_loadu_ps(rest, static_cast<__mmask16>((1U << count) - 1), from);
}

inline Floats root(Floats values) { return _mm512_sqrt_ps(values); }
inline Floats quotient(Floats a, Floats b) { return _mm512_div_ps(a, b); }

inline Doubles to_double(Floats values) {
  return {_mm512_cvtps_pd(_mm512_castps512_ps256(values)),
          _mm512_cvtps_pd(_mm512_extractf32x8_ps(values, 1))};
}
inline Floats to_float(Doubles values) {
  return _mm512_insertf32x8(_mm512_castps256_ps512(_mm512_cvtpd_ps(values.low)),
                            _mm512_cvtpd_ps(values.high), 1);
}

}  // namespace
}  // namespace graze::simd
