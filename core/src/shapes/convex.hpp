#pragma once

// The common form of all parts: a convex polygon, a segment or a point, inflated by a radius.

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
  /// Whether the part has no area.
  bool is_thin() const { return size < 3 && radius == 0; }

  static Convex segment(Vec from, Vec to, double radius) {
    Convex made;
    made.size = is_zero(to - from) ? 1 : 2;
    made.radius = radius;
    made.corners[0] = {from, to - from};
    made.corners[1] = {to, from - to};
    return made;
  }

  static Convex box(const DoubleRect& box) {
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

/// An interval; empty by default.
struct Span {
  double low = forever, high = -forever;
};

/// The projection on a unit direction of a `Convex`, or of another polygon with a radius.
template <class Polygon>
Span extent_of(const Polygon& part, Vec direction) {
  Span span;
  for (std::size_t i = 0; i < part.size; ++i) {
    const double along = dot(part[i].point, direction);
    span = {lesser(along - part.radius, span.low), greater(along + part.radius, span.high)};
  }
  return span;
}

inline DoubleRect box_around(const Convex& part) {
  DoubleRect box{part[0].point, part[0].point};
  for (std::size_t i = 1; i < part.size; ++i) box = merged(part[i].point, box);
  return grown(box, {part.radius, part.radius});
}

inline Convex shifted(Convex part, Vec by) {
  for (std::size_t i = 0; i < part.size; ++i) part.corners[i].point = part[i].point + by;
  return part;
}

}  // namespace graze::core
