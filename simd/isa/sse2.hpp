#pragma once

// Four lanes on every x86-64 CPU.

#define GRAZE_ARCH sse2
#include "lanes/doubles.hpp"

namespace graze::simd {
namespace {

inline uint32_t bits(Mask mask) { return static_cast<uint32_t>(_mm_movemask_ps(mask)); }
inline Floats lesser(Floats a, Floats b) { return _mm_min_ps(a, b); }
inline Floats greater(Floats a, Floats b) { return _mm_max_ps(a, b); }

// SSE2 cannot shuffle by a variable, so the lanes go through memory.
inline void store_selected(void* to, Ints values, uint32_t selected) {
  static constexpr ShuffleTable<1> table;
  uint32_t source[lanes];
  store(source, values);
  for (size_t i = 0; i < lanes; ++i) {
    std::memcpy(static_cast<uint32_t*>(to) + i, &source[table.rows[selected][i]], sizeof(uint32_t));
  }
}

inline void store_masks(std::uint8_t* to, const Mask (&masks)[4]) {
  const __m128i low = _mm_packs_epi32(_mm_castps_si128(masks[0]), _mm_castps_si128(masks[1]));
  const __m128i high = _mm_packs_epi32(_mm_castps_si128(masks[2]), _mm_castps_si128(masks[3]));
  _mm_storeu_si128(reinterpret_cast<__m128i*>(to),
                   _mm_and_si128(_mm_packs_epi16(low, high), _mm_set1_epi8(1)));
}

inline void interleave(Ints a, Ints b, Ints (&both)[2]) {
  both[0] = _mm_unpacklo_epi32(a, b);
  both[1] = _mm_unpackhi_epi32(a, b);
}

inline void unzip(Floats a, Floats b, Floats (&both)[2]) {
  both[0] = _mm_shuffle_ps(a, b, 0x88);
  both[1] = _mm_shuffle_ps(a, b, 0xDD);
}

template <class Address>
inline Floats load_quads(Address address) {
  return _mm_loadu_ps(static_cast<const float*>(address(0)));
}

inline Floats root(Floats values) { return _mm_sqrt_ps(values); }
inline Floats quotient(Floats a, Floats b) { return _mm_div_ps(a, b); }

inline Doubles to_double(Floats values) {
  return {_mm_cvtps_pd(values), _mm_cvtps_pd(_mm_movehl_ps(values, values))};
}
inline Floats to_float(Doubles values) {
  return _mm_movelh_ps(_mm_cvtpd_ps(values.low), _mm_cvtpd_ps(values.high));
}

}  // namespace
}  // namespace graze::simd
