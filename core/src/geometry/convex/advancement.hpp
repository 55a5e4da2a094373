#pragma once

// Conservative advancement (Mirtich, 1996) for two convex parts that turn as they move. Each step
// fixes the separating axis to one part, and bounds the other's corners by their speed along it and
// their greatest acceleration. That bound is of second order, so steps converge as Newton's do, and
// parts that slide along each other still get on.

#include <optional>

#include "shapes/rigid.hpp"

namespace graze::core {

/// A bound on the acceleration of the points within `reach` of the pivot of `other`, as seen by one
/// who moves with `own`.
double relative_acceleration(const RigidMotion& own, const RigidMotion& other, double reach);

/// The gap between two parts at one time.
struct TimedGap {
  double t;
  /// The distance, or minus the penetration depth.
  double size;
  /// The unit direction from `b` towards `a`, and the nearest point of the surface of `b`.
  Vec normal, on_b;
};

/// Two parts where they start, measured from one origin, and their motions. Side 0 is `a`.
class MovingParts {
 public:
  MovingParts(const Convex& a, const RigidMotion& of_a, const Convex& b, const RigidMotion& of_b);

  /// The last time at which the parts are clear and close, before they overlap by the time `end`.
  /// The search may give up once that time must be past `limit`, which changes no answer.
  std::optional<TimedGap> first_touch(double end, double limit) const;

  TimedGap gap_at(double t) const;
  /// Whether a gap is an overlap that rounding does not explain.
  bool is_sunk(double gap) const { return gap < -tolerance_ / 16; }
  /// Whether the parts come closer at their nearest points.
  bool is_closing(const TimedGap& gap) const;
  Convex part_at(std::size_t side, double t) const {
    return sides_[side].motion.at(t)(*sides_[side].part);
  }

 private:
  /// A part in its own frame, whose origin is its pivot. The corners are padded with the first.
  struct Side {
    Side(const Convex& from, const RigidMotion& own_motion, Vec near);

    Vec corner(std::size_t i) const { return {x[i], y[i]}; }
    std::size_t after(std::size_t i) const { return i + 1 >= part->size ? 0 : i + 1; }
    /// The least projection of a corner on a direction.
    double lowest_along(Vec direction) const;

    const Convex* part;
    RigidMotion motion;
    std::array<double, simd::most_corners> x, y;
    /// A point has two faces, as a segment does.
    std::size_t faces;
    std::array<Vec, simd::most_corners> normals;
    std::array<double, simd::most_corners> heights;
    double diagonal, reach = 0;
    /// The greatest acceleration of the other part's corners in this frame.
    double acceleration = 0;
  };

  struct Pose {
    double t;
    /// The direction of the x axis of `b` in the world.
    Vec axis_of_b;
    /// In each side's frame: where the other is, and the velocity of the other's pivot.
    std::array<Rigid, 2> other;
    std::array<Vec, 2> velocities;
  };

  /// A separating axis that is fixed to one side, in that side's frame.
  struct Axis {
    std::size_t side;
    Vec outwards;
    /// The nearest point of that side, and the gap, both without the radii.
    Vec point;
    double gap;
  };

  Pose pose_at(double t) const;
  Axis best_axis(const Pose& pose) const;
  /// Given the face with the widest gap, finds its nearest point, and a corner's axis if that is
  /// better.
  Axis refined(const Pose& pose, std::size_t side, std::size_t face, double gap) const;
  /// How long the gap along an axis surely stays above `level`.
  double safe_step(const Pose& pose, const Axis& axis, double level) const;
  double safe_step(const Pose& pose, std::size_t side, Vec outwards, double floor) const;
  TimedGap in_world(const Pose& pose, const Axis& axis) const;

  std::array<Side, 2> sides_;
  double radius_, tolerance_;
};

}  // namespace graze::core
