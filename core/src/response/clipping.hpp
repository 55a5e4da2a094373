#pragma once

// The points of a manifold, by clipping two facing edges to the stretch that they share. Neither
// edge is the reference for the other, so ids do not change when the normal passes between them.

#include <graze/manifold.hpp>

#include "shapes/convex.hpp"

namespace graze::core {

// A feature is a corner or an edge of a shape. Corners are numbered through all of its parts.
inline std::uint32_t corner_feature(std::size_t corner) {
  return static_cast<std::uint32_t>(2 * corner);
}
inline std::uint32_t edge_feature(std::size_t first_corner) {
  return corner_feature(first_corner) + 1;
}
inline std::uint32_t feature_count(std::size_t parts) {
  return corner_feature(parts * simd::most_corners);
}

/// One edge, without its radius. A point's x is along the contact's tangent, and y along its
/// normal.
struct FacingEdge {
  /// In the order of x.
  std::array<Vec, 2> ends;
  std::array<std::uint32_t, 2> corners;
  std::uint32_t edge;
  double radius;

  double width() const { return ends[1].x - ends[0].x; }
  bool is_flat(double slack) const {
    return all(std::abs(ends[1].y - ends[0].y) <= slack, width() > slack);
  }

  /// Measures from the nearer end, as the other may be endless.
  double height_at(double x, double slope) const {
    const Vec from = ends[static_cast<std::size_t>(ends[1].x - x < x - ends[0].x)];
    return from.y + (x - from.x) * slope;
  }
};

struct ClippedPoint {
  double along;
  /// The heights of the surfaces of `a` and `b`.
  std::array<double, 2> heights;
  std::uint32_t id;

  double gap() const { return heights[0] - heights[1]; }
};

/// The facing edges of `a` and `b`, for a unit normal from `b` towards `a`.
class EdgePair {
 public:
  /// Lengths up to `slack` count as none. `features_of_b` is the `feature_count` of `b`.
  EdgePair(const FacingEdge& a, const FacingEdge& b, double slack, std::uint32_t features_of_b)
      : edges{a, b}, slack_(slack), features_of_b_(features_of_b) {
    for (std::size_t side = 0; side < 2; ++side) {
      FacingEdge& own = edges[side];
      if (own.width() > slack) [[likely]] {
        slopes_[side] = (own.ends[1].y - own.ends[0].y) / own.width();
        continue;
      }
      // An edge that points at the other part touches it with one end.
      const auto tip = static_cast<std::size_t>((own.ends[1].y < own.ends[0].y) == (side == 0));
      own.ends[1 - tip] = own.ends[tip];
      own.corners[1 - tip] = own.corners[tip];
    }
  }

  /// Where both edges are. It is empty by the distance between them if they share none.
  Span shared() const {
    return {greater(edges[0].ends[0].x, edges[1].ends[0].x),
            lesser(edges[0].ends[1].x, edges[1].ends[1].x)};
  }

  /// Writes the points at the ends of a stretch of `shared()`, and returns how many: 1 or 2.
  std::size_t clip(Span span, std::array<ClippedPoint, 2>& points) const {
    if (span.high - span.low <= slack_) {
      const double along = (span.low + span.high) / 2;
      points[0] = point_at(along, feature_at(edges[0], along), feature_at(edges[1], along));
      return 1;
    }
    points = {point_at_end(span, 0), point_at_end(span, 1)};
    return 2;
  }

  std::array<FacingEdge, 2> edges;

 private:
  std::uint32_t feature_at(const FacingEdge& own, double along) const {
    if (own.is_flat(slack_)) return own.edge;
    return own.corners[static_cast<std::size_t>(own.ends[1].x - along < along - own.ends[0].x)];
  }

  ClippedPoint point_at(double along, std::uint32_t of_a, std::uint32_t of_b) const {
    return {along,
            {edges[0].height_at(along, slopes_[0]) - edges[0].radius,
             edges[1].height_at(along, slopes_[1]) + edges[1].radius},
            of_a * features_of_b_ + of_b};
  }

  // The corner of `a` is preferred by a small share of the stretch, so that ids do not flicker in a
  // stack of equal boxes.
  ClippedPoint point_at_end(Span span, std::size_t end) const {
    const auto& [a, b] = edges;
    const double overhang = (a.ends[end].x - b.ends[end].x) * (end == 0 ? -1 : 1);
    const bool on_corner_of_b = overhang > (span.high - span.low) / 256 + slack_;
    const bool on_both = all(std::abs(overhang) <= slack_, !a.is_flat(slack_), !b.is_flat(slack_));
    const std::array of_a{a.corners[end], a.edge};
    const std::array of_b{b.edge, b.corners[end]};
    return point_at(end == 0 ? span.low : span.high, of_a[std::size_t{on_corner_of_b}],
                    of_b[std::size_t{on_corner_of_b} | std::size_t{on_both}]);
  }

  std::array<double, 2> slopes_{};
  double slack_;
  std::uint32_t features_of_b_;
};

inline Vec in_contact_frame(Vec point, Vec normal) {
  return {cross(normal, point), dot(normal, point)};
}

/// The public form of a point, which is measured from `origin`.
inline Manifold::Point finished(const ClippedPoint& point, Vec normal, Vec origin, double gap) {
  const double middle = (point.heights[0] + point.heights[1]) / 2;
  return {in_float(origin + (perpendicular(normal) * point.along + normal * middle)),
          static_cast<float>(gap) + 0.0F, point.id};
}

}  // namespace graze::core
