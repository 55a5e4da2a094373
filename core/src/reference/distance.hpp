#pragma once

// Distances are worked out in double, where the square of a float cannot overflow.

#include <cmath>

#include "reference/rules.hpp"

namespace graze::reference {

inline double separation(Vec2 a, Vec2 b) {
  const double dx = double{a.x} - double{b.x};
  const double dy = double{a.y} - double{b.y};
  return std::sqrt(dx * dx + dy * dy);
}

// `point` is finite in all three.
inline float distance_to(const Rect& rect, Vec2 point) {
  return valid(rect) ? static_cast<float>(separation(point, clamp(point, rect))) : infinity;
}

inline float distance_to(const Circle& circle, Vec2 point) {
  if (!valid(circle) || !finite(circle.center)) return infinity;
  return static_cast<float>(greater(separation(point, circle.center) - double{circle.radius}, 0.0));
}

inline float distance_to(const PlacedProxy& placed, Vec2 point) {
  float least = infinity;
  for (std::size_t i = 0; i < part_count(placed); ++i) {
    least = lesser(distance_to(part(placed, i), point), least);
  }
  return least;
}

}  // namespace graze::reference
