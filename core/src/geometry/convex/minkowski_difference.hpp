#pragma once

// The Minkowski difference `b - a` of two convex parts. Moved by `x`, `a` overlaps `b` exactly if
// `x` lies inside the difference, so every query becomes one about a point or a ray.

#include <array>
#include <cstddef>
#include <optional>

#include "shapes/convex.hpp"

namespace graze::core {

/// One edge of a difference, without the radius.
struct Face {
  Vec from, to;
  /// Of unit length, and outwards.
  Vec normal;
  /// The face lies on the line `dot(normal, x) == height`.
  double height;
  /// The error bound of `height`. Parts closer than this count as touching.
  double noise;

  Vec along() const { return {-normal.y, normal.x}; }
};

/// The unit normal of an anticlockwise edge. Axis-aligned edges are common, and skip the root.
inline Vec outward_normal(Vec edge) {
  if ((edge.x == 0) == (edge.y == 0)) return unit({edge.y, -edge.x});
  const auto sign = [](double value) { return value > 0 ? 1 : value < 0 ? -1 : value; };
  return {sign(edge.y), sign(-edge.x)};
}

/// The coordinate frame of a Minkowski difference, and its error bounds.
struct Frame {
  /// From the origin of `a`'s points to that of `b`'s.
  Vec offset;
  /// The magnitude of the numbers that the points were computed from; 0 if the points are exact.
  double size;
  /// How far rounded rotations may have moved the points from where the game meant them.
  double turn_slack;

  double noise_at(Vec point) const { return (manhattan(point) + size) * tolerance::touching; }
  /// The error bound of a point's projection on a unit direction.
  double noise_along(Vec direction, Vec point) const {
    return noise_at({direction.x * point.x, direction.y * point.y});
  }

  /// Measures from the end nearer to 0, per axis, so that unbounded rects lose no precision.
  Face face(Vec from, Vec to, Vec edge) const {
    const Vec normal = outward_normal(edge);
    const Vec end = noise_at(from) <= noise_at(to) ? from : to;
    return {from, to, normal, dot(normal, end), noise_along(normal, end)};
  }
};

/// Calls `visit(face)` anticlockwise, by merging the edges of both in the order of their angles.
/// Swapping the parts negates each face exactly, so no answer depends on which comes first.
template <class Part, class Visit>
void for_each_face(const Part& a, const Part& b, const Frame& frame, Visit visit) {
  const auto rises = [](Vec edge) { return edge.y > 0 || (edge.y == 0 && edge.x > 0); };
  const auto first_rising = [&](const Part& part, double sign) {
    bool before = rises(part[part.size - 1].edge * sign);
    for (std::size_t i = 0; i < part.size; ++i) {
      const bool now = rises(part[i].edge * sign);
      if (now && !before) return i;
      before = now;
    }
    return std::size_t{0};
  };
  std::size_t i = first_rising(a, -1);
  std::size_t j = first_rising(b, 1);
  Corner p = a[i];
  Corner q = b[j];
  Vec from = (q.point - p.point) + frame.offset;
  std::size_t left_a = a.size > 1 ? a.size : 0;
  std::size_t left_b = b.size > 1 ? b.size : 0;
  if (left_a + left_b == 0) {
    visit(frame.face(from, from, {0, 1}));
    visit(frame.face(from, from, {0, -1}));
  }
  while (left_a + left_b > 0) {
    const bool a_first = left_b == 0 || (left_a != 0 && rises(-p.edge));
    const bool same_half = left_a != 0 && left_b != 0 && rises(-p.edge) == rises(q.edge);
    const double order = same_half ? cross(q.edge, p.edge) : a_first ? 1 : -1;
    const Vec edge = order > 0 ? -p.edge : order < 0 ? q.edge : q.edge - p.edge;
    if (!(order < 0)) {
      p = a[i = i + 1 == a.size ? 0 : i + 1];
      --left_a;
    }
    if (!(order > 0)) {
      q = b[j = j + 1 == b.size ? 0 : j + 1];
      --left_b;
    }
    const Vec to = (q.point - p.point) + frame.offset;
    visit(frame.face(from, to, edge));
    from = to;
  }
}

struct Separation {
  /// The distance between the parts, or minus the penetration depth.
  double size;
  /// From `b` towards `a`.
  Vec normal;
  /// Lower and upper bounds on `size`.
  double least, most;

  bool is_overlap() const { return most < 0; }
  bool is_apart() const { return least > 0; }
};

/// Whether `normal` beats `other` at equal depth: +x comes first, then -x, +y and -y.
inline bool wins_tie(Vec normal, Vec other) {
  const auto differ = [](double p, double q) {
    return std::abs(p - q) > double{tolerance::rounding};
  };
  if (differ(std::abs(normal.x), std::abs(other.x))) return std::abs(normal.x) > std::abs(other.x);
  return differ(normal.x, other.x) ? normal.x > other.x
                                   : differ(normal.y, other.y) && normal.y > other.y;
}

/// The separating axis test (SAT), given a difference's faces in order. The separation is the
/// point's greatest distance beyond a face or, in a corner's Voronoi region, from that corner.
class SeparationFinder {
 public:
  SeparationFinder(const Frame& frame, Vec point) : frame_(frame), point_(point) {}

  void add(const Face& face) {
    const double beyond = dot(face.normal, point_) - face.height;
    const bool tied = std::abs(beyond - gap_.size) <= face.noise;
    if (tied ? wins_tie(face.normal, gap_.normal) : beyond > gap_.size) {
      gap_.size = beyond;
      gap_.normal = face.normal;
    }
    gap_.least = greater(beyond - face.noise, gap_.least);
    gap_.most = greater(beyond + face.noise, gap_.most);
    if (is_zero(last_normal_)) {
      first_normal_ = face.normal;
    } else {
      add_corner(face.normal);
    }
    last_normal_ = face.normal;
    corner_ = face.to;
  }

  Separation finish(double radius) {
    add_corner(first_normal_);
    const Separation& core = off_corner_ ? *off_corner_ : gap_;
    return {core.size - radius, core.normal, core.least - radius, core.most - radius};
  }

 private:
  void add_corner(Vec next_normal) {
    const Vec away = point_ - corner_;
    if (!(cross(last_normal_, away) > 0 && cross(away, next_normal) > 0)) return;
    const double noise = frame_.noise_at(corner_);
    const double size = length(away);
    // Behind an almost straight corner, rounding may pass both tests above.
    if (size <= noise || dot(last_normal_ + next_normal, away) < -size) return;
    off_corner_ = {size, unit(away), size - noise, size + noise};
  }

  const Frame& frame_;
  Vec point_;
  Separation gap_{-forever, {0, 0}, -forever, -forever};
  std::optional<Separation> off_corner_;
  Vec first_normal_{0, 0}, last_normal_{0, 0}, corner_{0, 0};
};

/// Where a ray from 0, which is outside the difference, enters it.
struct CastHit {
  double t;
  Vec normal;
};

class MinkowskiDifference {
 public:
  /// Unset, until `assign`.
  MinkowskiDifference() = default;
  MinkowskiDifference(const Convex& a, const Convex& b, const Frame& own_frame) {
    assign(a, b, own_frame);
  }
  void assign(const Convex& a, const Convex& b, const Frame& own_frame);
  /// Joins faces that only rounding sets at an angle, where that moves no point by over `slack`.
  void merge_straight_corners(double slack);

  std::size_t size() const { return size_; }
  const Face& operator[](std::size_t i) const { return faces_[i]; }
  std::size_t next(std::size_t i) const { return i + 1 == size_ ? 0 : i + 1; }
  std::size_t previous(std::size_t i) const { return (i == 0 ? size_ : i) - 1; }
  const Face& before(std::size_t i) const { return faces_[previous(i)]; }

  Separation gap(Vec point) const;
  /// Casts a ray from 0 to `move`. Touching is a miss, but crossing a difference without area hits.
  std::optional<CastHit> entry(Vec move) const;
  /// The last distance from 0 along a unit direction that is within `clearance` of the difference.
  double exit(Vec direction, double clearance) const;
  /// The extent of the difference along a unit direction, with the radius.
  double width(Vec direction) const;

  Frame frame;
  double radius;
  /// Whether either part is thin (has no area), and whether both are.
  bool has_thin_part, is_thin;

 private:
  std::optional<CastHit> sharp_entry(Vec move) const;
  std::optional<CastHit> round_entry(Vec move) const;
  std::optional<CastHit> crossing(Vec move) const;
  CastHit hit_on(std::size_t entered, double t, Vec move) const;

  std::size_t size_;
  std::array<Face, 2 * simd::most_corners> faces_;
};

/// The separation of a point from a part.
inline Separation gap_to(const Convex& part, Vec point, const Frame& frame) {
  return MinkowskiDifference(Convex::segment(point, point, 0), part, {{0, 0}, frame.size, 0})
      .gap({0, 0});
}

}  // namespace graze::core
