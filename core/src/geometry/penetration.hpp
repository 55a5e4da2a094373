#pragma once

// Penetration depth and normal (the minimum translation vector) of rects and circles.

#include <array>

#include "shapes/circle.hpp"

namespace graze::core {

struct Penetration {
  Vec normal;
  double depth;
};

/// In the order that settles ties.
inline constexpr std::array<Vec, 4> axis_directions{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

inline Penetration penetration(const DoubleRect& a, const DoubleRect& b) {
  const std::array depths{b.max.x - a.min.x, a.max.x - b.min.x, b.max.y - a.min.y,
                          a.max.y - b.min.y};
  const auto shorter = [&](std::size_t i) {
    return i + static_cast<std::size_t>(depths[i + 1] < depths[i]);
  };
  const std::array by_axis{shorter(0), shorter(2)};
  const std::size_t best =
      by_axis[static_cast<std::size_t>(depths[by_axis[1]] < depths[by_axis[0]])];
  return {axis_directions[best], depths[best]};
}

inline Penetration penetration(const Rect& a, const Rect& b) {
  return penetration(to_double(a), to_double(b));
}

inline Penetration penetration(const Circle& a, const Rect& b) {
  const Vec gap = to_double(a.center) - to_double(clamp(a.center, b));
  if (is_zero(gap)) return penetration(to_double(a), to_double(b));
  return {unit(gap), double{a.radius} - length(gap)};
}

inline Penetration penetration(const Rect& a, const Circle& b) {
  const Vec gap = to_double(clamp(b.center, a)) - to_double(b.center);
  if (is_zero(gap)) return penetration(to_double(a), to_double(b));
  return {unit(gap), double{b.radius} - length(gap)};
}

inline Penetration penetration(const Circle& a, const Circle& b) {
  const Vec gap = to_double(a.center) - to_double(b.center);
  return {unit(gap), double{a.radius} + double{b.radius} - length(gap)};
}

}  // namespace graze::core
