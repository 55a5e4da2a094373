#pragma once

// The one form of a part, whatever it is a part of: a convex polygon, a segment or a point, and all
// within a radius of it.

#include <array>
#include <cstddef>

#include "base/boxes.hpp"
#include "base/fields.hpp"

namespace graze::core {

struct Corner {
  Vec point;
  /// The direction to the next corner, of any length. Taking it from two rounded points would tilt
  /// a short edge.
  Vec edge;
};

struct Convex {
  std::size_t size;
  double radius;
  /// Anticlockwise, where y points up.
  std::array<Corner, simd::most_corners> corners;

  const Corner& operator[](std::size_t i) const { return corners[i]; }
  /// Whether it has no inside.
  bool is_thin() const { return size < 3 && radius == 0; }

  static Convex segment(Vec from, Vec to, double radius) {
    Convex made;
    made.size = is_zero(to - from) ? 1 : 2;
    made.radius = radius;
    made.corners[0] = {from, to - from};
    made.corners[1] = {to, from - to};
    return made;
  }

  static Convex box(const WideRect& box) {
    const auto [min, max] = box;
    Convex made = segment(min, max, 0);
    if (min.x == max.x || min.y == max.y) return made;
    made.size = 4;
    made.corners[0] = {min, {1, 0}};
    made.corners[1] = {{max.x, min.y}, {0, 1}};
    made.corners[2] = {max, {-1, 0}};
    made.corners[3] = {{min.x, max.y}, {0, -1}};
    return made;
  }
};

}  // namespace graze::core
