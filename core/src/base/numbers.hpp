#pragma once

// Arithmetic that gives the same results on every platform, whatever flags the game is built with.

#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

namespace graze::core {

inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr float largest_float = std::numeric_limits<float>::max();
inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
inline constexpr double forever = std::numeric_limits<double>::infinity();

// Spelled out because the sign of a zero and the fate of a NaN depend on the operands' order.
template <class Number>
Number lesser(Number a, Number b) {
  return a < b ? a : b;
}
template <class Number>
Number greater(Number a, Number b) {
  return a > b ? a : b;
}
template <class Number>
Number clamp(Number value, Number low, Number high) {
  return lesser(greater(value, low), high);
}

/// `&&` without its branches, which comparisons of coordinates would mispredict.
template <class... Conditions>
bool all(Conditions... conditions) {
  return (static_cast<int>(conditions) & ...) != 0;
}

// Not std::isnan and std::isfinite: where they are not inlined, the linker may pick the copies of a
// game built with -ffast-math, which give the same answer for every number.
template <class Number>
bool is_nan(Number value) {
  return !(value <= std::numeric_limits<Number>::infinity());
}
template <class Number>
bool is_finite(Number value) {
  return std::abs(value) <= std::numeric_limits<Number>::max();
}

/// An integer hash without collisions.
inline std::uint32_t scrambled(std::uint32_t value) {
  value = (value ^ (value >> 16U)) * 0x9E3779B1U + 1;
  value = (value ^ (value >> 15U)) * 0x85EBCA77U;
  return value ^ (value >> 16U);
}

/// `std::bit_cast`, which not every supported standard library has.
template <class To, class From>
To bit_copy(const From& from) {
  static_assert(sizeof(To) == sizeof(From) && std::is_trivially_copyable_v<From>);
  To to;
  std::memcpy(static_cast<void*>(&to), &from, sizeof to);
  return to;
}

}  // namespace graze::core
