#pragma once

// Four lanes in WebAssembly.

#define GRAZE_ARCH wasm
#include "lanes/doubles.hpp"

namespace graze::simd {
namespace {

inline uint32_t bits(Mask mask) { return static_cast<uint32_t>(wasm_i32x4_bitmask(mask)); }

// pmin(x, y) is y < x ? y : x, and pmax(x, y) is x < y ? y : x.
inline Floats lesser(Floats a, Floats b) { return wasm_f32x4_pmin(b, a); }
inline Floats greater(Floats a, Floats b) { return wasm_f32x4_pmax(b, a); }

inline void store_selected(void* to, Ints values, uint32_t selected) {
  static constexpr ShuffleTable<4> table;
  wasm_v128_store(to, wasm_i8x16_swizzle(values, wasm_v128_load(table.rows[selected])));
}

inline void store_masks(std::uint8_t* to, const Mask (&masks)[4]) {
  const v128_t low = wasm_i16x8_narrow_i32x4(masks[0], masks[1]);
  const v128_t high = wasm_i16x8_narrow_i32x4(masks[2], masks[3]);
  wasm_v128_store(to, wasm_i8x16_abs(wasm_i8x16_narrow_i16x8(low, high)));
}

inline void interleave(Ints a, Ints b, Ints (&both)[2]) {
  both[0] = wasm_i32x4_shuffle(a, b, 0, 4, 1, 5);
  both[1] = wasm_i32x4_shuffle(a, b, 2, 6, 3, 7);
}

inline void unzip(Floats a, Floats b, Floats (&both)[2]) {
  both[0] = wasm_i32x4_shuffle(a, b, 0, 2, 4, 6);
  both[1] = wasm_i32x4_shuffle(a, b, 1, 3, 5, 7);
}

template <class Address>
inline Floats load_quads(Address address) {
  return wasm_v128_load(address(0));
}

inline Floats root(Floats values) { return wasm_f32x4_sqrt(values); }
inline Floats quotient(Floats a, Floats b) { return wasm_f32x4_div(a, b); }

inline Doubles to_double(Floats values) {
  return {wasm_f64x2_promote_low_f32x4(values),
          wasm_f64x2_promote_low_f32x4(wasm_i64x2_shuffle(values, values, 1, 1))};
}
inline Floats to_float(Doubles values) {
  return wasm_i64x2_shuffle(wasm_f32x4_demote_f64x2_zero(values.low),
                            wasm_f32x4_demote_f64x2_zero(values.high), 0, 2);
}

}  // namespace
}  // namespace graze::simd
