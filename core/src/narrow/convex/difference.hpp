#pragma once

// Two convex parts as one: their Minkowski difference `b - a`. Moved by `x`, part `a` overlaps `b`
// exactly if `x` lies inside it, so every question becomes one about a point.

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
  /// The face's line is where `dot(normal, x)` is this.
  double height;
  /// How far off that may be. Within it, the parts touch.
  double noise;

  Vec along() const { return {-normal.y, normal.x}; }
};

/// Outwards, for an edge that goes anticlockwise. Many lie along an axis, and need no root.
inline Vec outward_normal(Vec edge) {
  if ((edge.x == 0) == (edge.y == 0)) return unit({edge.y, -edge.x});
  const auto sign = [](double value) { return value > 0 ? 1 : value < 0 ? -1 : value; };
  return {sign(edge.y), sign(-edge.x)};
}

/// What a difference is measured in.
struct Frame {
  /// From the origin of `a`'s points to that of `b`'s.
  Vec offset;
  /// The size of the numbers that the points were computed from, if they are not exact.
  double size;

  double noise_at(Vec point) const {
    return (std::abs(point.x) + std::abs(point.y) + size) * tolerance::touching;
  }

  /// It is measured from its nearer end and axis by axis, so an endless rect is as exact as any.
  Face face(Vec from, Vec to, Vec edge) const {
    const Vec normal = outward_normal(edge);
    const Vec end = noise_at(from) <= noise_at(to) ? from : to;
    return {from, to, normal, dot(normal, end), noise_at({normal.x * end.x, normal.y * end.y})};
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

struct Gap {
  /// The distance between the parts, or minus the shortest way out.
  double size;
  /// From `b` towards `a`.
  Vec normal;
  /// What rounding leaves of the size.
  double least, most;

  bool is_overlap() const { return most < 0; }
  bool is_apart() const { return least > 0; }
};

/// Whether a way out wins a tie: +x comes first, then -x, +y and -y.
inline bool wins_tie(Vec normal, Vec other) {
  const auto differ = [](double p, double q) {
    return std::abs(p - q) > double{tolerance::rounding};
  };
  if (differ(std::abs(normal.x), std::abs(other.x))) return std::abs(normal.x) > std::abs(other.x);
  return differ(normal.x, other.x) ? normal.x > other.x
                                   : differ(normal.y, other.y) && normal.y > other.y;
}

/// Takes the faces in order. The gap is the most by which a point lies beyond any of them, unless
/// it lies off a corner.
class GapFinder {
 public:
  GapFinder(const Frame& frame, Vec point) : frame_(frame), point_(point) {}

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

  Gap finish(double radius) {
    add_corner(first_normal_);
    const Gap& core = off_corner_ ? *off_corner_ : gap_;
    return {core.size - radius, core.normal, core.least - radius, core.most - radius};
  }

 private:
  void add_corner(Vec next_normal) {
    const Vec away = point_ - corner_;
    if (!(cross(last_normal_, away) > 0 && cross(away, next_normal) > 0)) return;
    const double noise = frame_.noise_at(corner_);
    const double size = length(away);
    // Behind a corner that is all but straight, rounding may pass both tests above.
    if (size <= noise || dot(last_normal_ + next_normal, away) < -size) return;
    off_corner_ = {size, unit(away), size - noise, size + noise};
  }

  const Frame& frame_;
  Vec point_;
  Gap gap_{-forever, {0, 0}, -forever, -forever};
  std::optional<Gap> off_corner_;
  Vec first_normal_{0, 0}, last_normal_{0, 0}, corner_{0, 0};
};

/// Where a point that starts at 0, outside, enters a difference.
struct Meeting {
  double t;
  Vec normal;
  /// At a sharp corner either face may be meant. Each is then given with its direction from there.
  struct Choice {
    Vec normal, along;
  };
  std::optional<std::array<Choice, 2>> corner;
};

class Difference {
 public:
  Difference(const Convex& a, const Convex& b, const Frame& frame);

  std::size_t size() const { return size_; }
  const Face& operator[](std::size_t i) const { return faces_[i]; }
  const Face& before(std::size_t i) const { return faces_[(i == 0 ? size_ : i) - 1]; }

  Gap gap(Vec point) const;
  /// Before the time 1. Grazing is a miss, but crossing a difference without area is not.
  std::optional<Meeting> entry(Vec move) const;
  /// How far from 0 along a unit direction a point is last within `clearance` of it.
  double exit(Vec direction, double clearance) const;
  /// How far apart its two sides are that lie across a unit direction.
  double width(Vec direction) const;

  Frame frame;
  double radius;
  /// Whether one of the parts has no inside; and whether neither has.
  bool has_thin_part, is_thin;

 private:
  std::optional<Meeting> sharp_entry(Vec move) const;
  std::optional<Meeting> round_entry(Vec move) const;
  std::optional<Meeting> crossing(Vec move) const;
  Meeting meeting_on(std::size_t i, double t, Vec move) const;

  std::size_t size_ = 0;
  std::array<Face, 2 * simd::most_corners> faces_;
};

}  // namespace graze::core
