#pragma once

// Distance from a finite point to a shape, in double, where the square of a float cannot overflow.
// An invalid shape is infinitely far away.

#include "geometry/generic_pairs.hpp"
#include "shapes/parts.hpp"

namespace graze::core {

inline double distance_to(const Rect& rect, Vec2 point) {
  return valid(rect) ? length(to_double(point) - to_double(clamp(point, rect))) : forever;
}

inline double distance_to(const Circle& circle, Vec2 point) {
  if (!valid(circle) || !finite(circle.center)) return forever;
  return greater(length(to_double(point) - to_double(circle.center)) - double{circle.radius}, 0.0);
}

inline double distance_to(const PlacedProxy& placed, Vec2 point) {
  double least = forever;
  any_part(
      placed, [&](const Rect& group) { return distance_to(group, point) < least; },
      [&](std::uint32_t /*index*/, const Rect& box) {
        least = lesser(distance_to(box, point), least);
        return least == 0;
      });
  return least;
}

}  // namespace graze::core
