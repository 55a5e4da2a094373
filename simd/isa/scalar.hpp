#pragma once

// One plain float per lane, for any CPU.

#include "lanes/doubles.hpp"

namespace graze::simd {
namespace {

inline uint32_t bits(Mask mask) { return mask ? 1 : 0; }
inline Floats lesser(Floats a, Floats b) { return a < b ? a : b; }
inline Floats greater(Floats a, Floats b) { return a > b ? a : b; }

inline void store_selected(void* to, Ints values, uint32_t /*selected*/) {
  std::memcpy(to, &values, sizeof values);
}

inline void store_masks(std::uint8_t* to, const Mask (&masks)[4]) {
  for (size_t i = 0; i < 4; ++i) to[i] = masks[i] ? 1 : 0;
}

inline void interleave(Ints a, Ints b, Ints (&both)[2]) {
  both[0] = a;
  both[1] = b;
}

inline Floats root(Floats values) { return ::sqrtf(values); }
inline Floats quotient(Floats a, Floats b) { return a / b; }

}  // namespace
}  // namespace graze::simd
