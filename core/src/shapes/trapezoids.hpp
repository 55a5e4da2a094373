#pragma once

// Cuts a polygon by upright walls through its corners (Chazelle and Incerpi, 1984), in one sweep
// that also finds any crossing (Shamos and Hoey, 1976). Unlike triangles, the pieces of a long
// level each stay under their own stretch of ground.

#include <graze/shapes.hpp>
#include <span>
#include <vector>

#include "base/boxes.hpp"

namespace graze::core {

/// `from` comes before `to` by x, then by y.
struct Line {
  Vec2 from, to;

  Vec direction() const { return wide(to) - wide(from); }
  /// Exact at its ends. The line is not upright.
  Vec point_at(float x) const {
    if (x == to.x) return wide(to);
    return {double{x},
            double{from.y} + (double{x} - double{from.x}) * direction().y / direction().x};
  }
};

struct Trapezoid {
  float left, right;
  Line bottom, top;
};

struct Trapezoids {
  /// By their right wall.
  std::vector<Trapezoid> filled;
  /// Where the polygon goes out and comes back the same way.
  std::vector<Line> whiskers;
};

/// The points are finite. Throws if the polygon crosses itself.
Trapezoids cut_into_trapezoids(std::span<const Vec2> points);

}  // namespace graze::core
