#pragma once

// Four lanes on every 64-bit ARM CPU.

#define GRAZE_ARCH neon64
#include "lanes/doubles.hpp"

namespace graze::simd {
namespace {

inline uint32_t bits(Mask mask) {
  static constexpr uint32_t weights[lanes] = {1, 2, 4, 8};
  return vaddvq_u32(vandq_u32(mask, vld1q_u32(weights)));
}

// NEON's own min and max treat NaN and -0 in another way.
inline Floats lesser(Floats a, Floats b) { return select(a < b, a, b); }
inline Floats greater(Floats a, Floats b) { return select(b < a, a, b); }

inline void store_selected(void* to, Ints values, uint32_t selected) {
  static constexpr ShuffleTable<4> table;
  vst1q_u8(static_cast<std::uint8_t*>(to),
           vqtbl1q_u8(vreinterpretq_u8_s32(values), vld1q_u8(table.rows[selected])));
}

inline void store_masks(std::uint8_t* to, const Mask (&masks)[4]) {
  const uint16x8_t low = vcombine_u16(vmovn_u32(masks[0]), vmovn_u32(masks[1]));
  const uint16x8_t high = vcombine_u16(vmovn_u32(masks[2]), vmovn_u32(masks[3]));
  vst1q_u8(to, vshrq_n_u8(vcombine_u8(vmovn_u16(low), vmovn_u16(high)), 7));
}

inline void interleave(Ints a, Ints b, Ints (&both)[2]) {
  both[0] = vzip1q_s32(a, b);
  both[1] = vzip2q_s32(a, b);
}

inline void unzip(Floats a, Floats b, Floats (&both)[2]) {
  both[0] = vuzp1q_f32(a, b);
  both[1] = vuzp2q_f32(a, b);
}

template <class Address>
inline Floats load_quads(Address address) {
  return vreinterpretq_f32_u8(vld1q_u8(static_cast<const std::uint8_t*>(address(0))));
}

inline Floats root(Floats values) { return vsqrtq_f32(values); }
inline Floats quotient(Floats a, Floats b) { return vdivq_f32(a, b); }

inline Doubles to_double(Floats values) {
  return {vcvt_f64_f32(vget_low_f32(values)), vcvt_high_f64_f32(values)};
}
inline Floats to_float(Doubles values) {
  return vcvt_high_f32_f64(vcvt_f32_f64(values.low), values.high);
}

}  // namespace
}  // namespace graze::simd
