#pragma once

// One double for each lane of a block of floats.

#include "lanes/floats.hpp"

namespace graze::simd {
namespace {

#ifdef GRAZE_ARCH

struct Doubles {
  using Half = xsimd::batch<double, xsimd::GRAZE_ARCH>;
  Half low, high;

  Doubles() = default;
  Doubles(Half first, Half second) : low(first), high(second) {}
  explicit Doubles(double value) : low(value), high(value) {}
};

GRAZE_INLINE Doubles operator+(Doubles a, Doubles b) { return {a.low + b.low, a.high + b.high}; }
GRAZE_INLINE Doubles operator-(Doubles a, Doubles b) { return {a.low - b.low, a.high - b.high}; }
GRAZE_INLINE Doubles operator*(Doubles a, Doubles b) { return {a.low * b.low, a.high * b.high}; }
GRAZE_INLINE Doubles operator/(Doubles a, Doubles b) { return {a.low / b.low, a.high / b.high}; }
GRAZE_INLINE Doubles magnitude(Doubles a) { return {xsimd::abs(a.low), xsimd::abs(a.high)}; }
GRAZE_INLINE Doubles root(Doubles a) { return {xsimd::sqrt(a.low), xsimd::sqrt(a.high)}; }

struct DoubleMask {
  Doubles::Half::batch_bool_type low, high;
};

GRAZE_INLINE DoubleMask operator<(Doubles a, Doubles b) { return {a.low < b.low, a.high < b.high}; }
GRAZE_INLINE DoubleMask operator<=(Doubles a, Doubles b) {
  return {a.low <= b.low, a.high <= b.high};
}
GRAZE_INLINE DoubleMask operator&&(DoubleMask a, DoubleMask b) {
  return {a.low && b.low, a.high && b.high};
}
GRAZE_INLINE DoubleMask operator||(DoubleMask a, DoubleMask b) {
  return {a.low || b.low, a.high || b.high};
}
GRAZE_INLINE Doubles select(DoubleMask mask, Doubles yes, Doubles no) {
  return {xsimd::select(mask.low, yes.low, no.low), xsimd::select(mask.high, yes.high, no.high)};
}

// Each file in isa/ defines these.
inline Doubles to_double(Floats values);
inline Floats to_float(Doubles values);

#else

using Doubles = double;
using DoubleMask = bool;

inline Doubles select(DoubleMask mask, Doubles yes, Doubles no) { return mask ? yes : no; }
inline Doubles magnitude(Doubles a) { return ::fabs(a); }
inline Doubles root(Doubles a) { return ::sqrt(a); }
inline Doubles to_double(Floats value) { return double{value}; }
inline Floats to_float(Doubles value) { return static_cast<float>(value); }

#endif

GRAZE_INLINE Doubles lesser(Doubles a, Doubles b) { return select(a < b, a, b); }
GRAZE_INLINE Doubles greater(Doubles a, Doubles b) { return select(b < a, a, b); }

GRAZE_INLINE Mask in_floats(DoubleMask mask) {
  return Floats(0.0F) < to_float(select(mask, Doubles(1.0), Doubles(0.0)));
}

}  // namespace
}  // namespace graze::simd
