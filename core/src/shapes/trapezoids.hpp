#pragma once

// Trapezoidal decomposition by vertical walls through the corners (Chazelle and Incerpi, 1984), in
// one line sweep that also finds self-intersections (Shamos and Hoey, 1976). Unlike triangles, the
// pieces of a long level each stay under their own stretch of ground.

#include <graze/shapes.hpp>
#include <span>
#include <string>
#include <vector>

#include "base/boxes.hpp"

namespace graze::core {

/// `from` comes before `to` by x, then by y.
struct Line {
  Vec2 from, to;

  Vec direction() const { return to_double(to) - to_double(from); }
  /// Exact at both ends. Requires that the line is not vertical.
  Vec point_at(float x) const {
    if (x == to.x) return to_double(to);
    return {double{x},
            double{from.y} + (double{x} - double{from.x}) * direction().y / direction().x};
  }
};

struct Trapezoid {
  float left, right;
  Line bottom, top;
};

struct Trapezoids {
  /// Sorted by `right`.
  std::vector<Trapezoid> filled;
  /// Spikes without area, where the boundary goes out and returns along the same line.
  std::vector<Line> whiskers;
  /// If the polygon crosses itself, the message that says where. The lists are then incomplete.
  std::string crossing;
};

/// The points are finite. Without `ring_ends` they are one polygon. Otherwise they are rings, each
/// up to its end, which are filled by the even-odd rule and leave no whiskers.
Trapezoids cut_into_trapezoids(std::span<const Vec2> points,
                               std::span<const std::size_t> ring_ends);

}  // namespace graze::core
