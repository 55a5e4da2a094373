#pragma once

// The shortest way for one rect or circle out of another.

#include <array>

#include "shapes/circle.hpp"

namespace graze::core {

struct Penetration {
  Vec normal;
  double depth;
};

/// In the order that settles ties.
inline constexpr std::array<Vec, 4> axis_directions{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

inline Penetration penetration(const WideRect& a, const WideRect& b) {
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
  return penetration(wide(a), wide(b));
}

inline Penetration penetration(const Circle& a, const Rect& b) {
  const Vec gap = wide(a.center) - wide(clamp(a.center, b));
  if (is_zero(gap)) return penetration(wide(a), wide(b));
  return {unit(gap), double{a.radius} - length(gap)};
}

inline Penetration penetration(const Rect& a, const Circle& b) {
  const Vec gap = wide(clamp(b.center, a)) - wide(b.center);
  if (is_zero(gap)) return penetration(wide(a), wide(b));
  return {unit(gap), double{b.radius} - length(gap)};
}

inline Penetration penetration(const Circle& a, const Circle& b) {
  const Vec gap = wide(a.center) - wide(b.center);
  return {unit(gap), double{a.radius} + double{b.radius} - length(gap)};
}

}  // namespace graze::core
