#pragma once

// Eight lanes.

#define GRAZE_ARCH avx2
#define GRAZE_MASKED_LOADS
#include "lanes/doubles.hpp"

namespace graze::simd {
namespace {

inline uint32_t bits(Mask mask) { return static_cast<uint32_t>(_mm256_movemask_ps(mask)); }
inline Floats lesser(Floats a, Floats b) { return _mm256_min_ps(a, b); }
inline Floats greater(Floats a, Floats b) { return _mm256_max_ps(a, b); }

inline void store_selected(void* to, Ints values, uint32_t selected) {
  static constexpr ShuffleTable<1> table;
  const __m256i order =
      _mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(table.rows[selected])));
  _mm256_storeu_si256(static_cast<__m256i*>(to), _mm256_permutevar8x32_epi32(values, order));
}

inline void store_masks(std::uint8_t* to, const Mask (&masks)[4]) {
  const __m256i low =
      _mm256_packs_epi32(_mm256_castps_si256(masks[0]), _mm256_castps_si256(masks[1]));
  const __m256i high =
      _mm256_packs_epi32(_mm256_castps_si256(masks[2]), _mm256_castps_si256(masks[3]));
  // Packing works within each half of the register.
  const __m256i bytes = _mm256_permutevar8x32_epi32(_mm256_packs_epi16(low, high),
                                                    _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), _mm256_abs_epi8(bytes));
}

inline void interleave(Ints a, Ints b, Ints (&both)[2]) {
  const __m256i low = _mm256_unpacklo_epi32(a, b);
  const __m256i high = _mm256_unpackhi_epi32(a, b);
  both[0] = _mm256_permute2x128_si256(low, high, 0x20);
  both[1] = _mm256_permute2x128_si256(low, high, 0x31);
}

inline void unzip(Floats a, Floats b, Floats (&both)[2]) {
  both[0] = _mm256_shuffle_ps(a, b, 0x88);
  both[1] = _mm256_shuffle_ps(a, b, 0xDD);
}

template <class Address>
inline Floats load_quads(Address address) {
  const auto quad = [&](size_t i) { return _mm_loadu_ps(static_cast<const float*>(address(i))); };
  return _mm256_insertf128_ps(_mm256_castps128_ps256(quad(0)), quad(1), 1);
}

inline Floats load_first(const void* from, size_t count, Floats rest) {
  const __m256i wanted = _mm256_cmpgt_epi32(splat(static_cast<uint32_t>(count)), counting_from(0));
  return _mm256_blendv_ps(rest, _mm256_maskload_ps(static_cast<const float*>(from), wanted),
                          _mm256_castsi256_ps(wanted));
}

inline Floats root(Floats values) { return _mm256_sqrt_ps(values); }
inline Floats quotient(Floats a, Floats b) { return _mm256_div_ps(a, b); }

inline Doubles to_double(Floats values) {
  return {_mm256_cvtps_pd(_mm256_castps256_ps128(values)),
          _mm256_cvtps_pd(_mm256_extractf128_ps(values, 1))};
}
inline Floats to_float(Doubles values) {
  return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm256_cvtpd_ps(values.low)),
                              _mm256_cvtpd_ps(values.high), 1);
}

}  // namespace
}  // namespace graze::simd
