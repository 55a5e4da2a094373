#pragma once

// The shortest way for one rect or circle out of another.

#include <array>

#include "motion/exact.hpp"

namespace graze::motion {

struct WayOut {
  Vec normal;
  double depth;
};

/// In the order that settles ties.
inline constexpr std::array<Vec, 4> axis_directions{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

inline WayOut way_out(const Extent& a, const Extent& b) {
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

inline WayOut way_out(const Rect& a, const Rect& b) { return way_out(extent(a), extent(b)); }

inline WayOut way_out(const Circle& a, const Rect& b) {
  const Vec gap = wide(a.center) - wide(clamp(a.center, b));
  if (is_zero(gap)) return way_out(extent(a), extent(b));
  return {unit(gap), double{a.radius} - length(gap)};
}

inline WayOut way_out(const Rect& a, const Circle& b) {
  const Vec gap = wide(clamp(b.center, a)) - wide(b.center);
  if (is_zero(gap)) return way_out(extent(a), extent(b));
  return {unit(gap), double{b.radius} - length(gap)};
}

inline WayOut way_out(const Circle& a, const Circle& b) {
  const Vec gap = wide(a.center) - wide(b.center);
  return {unit(gap), double{a.radius} + double{b.radius} - length(gap)};
}

// The coordinates whose rounding matters when a shape backs away along `direction`.
inline Vec2 anchor(const Rect& rect, Vec direction) {
  return {direction.x > 0 ? rect.min.x : rect.max.x, direction.y > 0 ? rect.min.y : rect.max.y};
}
inline Vec2 anchor(const Circle& circle, Vec /*direction*/) { return circle.center; }
inline Vec2 anchor(const PlacedProxy& placed, Vec /*direction*/) { return placed.position; }

}  // namespace graze::motion
