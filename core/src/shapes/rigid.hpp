#pragma once

// Rigid transforms and motions of the plane, in double.

#include "shapes/convex.hpp"

namespace graze::core {

/// The cosine and the sine of a finite angle, with the same bits everywhere.
Vec direction_at(double radians);

/// A rotation about the origin, and then a translation.
struct Rigid {
  /// The image of the x axis.
  Vec axis{1, 0};
  Vec shift{0, 0};

  Vec turned(Vec v) const { return {axis.x * v.x - axis.y * v.y, axis.y * v.x + axis.x * v.y}; }
  Vec unturned(Vec v) const { return {dot(axis, v), cross(axis, v)}; }
  Rigid inverse() const { return {{axis.x, -axis.y}, -unturned(shift)}; }
  /// Applies `first`, and then this.
  Rigid after(const Rigid& first) const { return {turned(first.axis), (*this)(first.shift)}; }

  Vec operator()(Vec point) const { return turned(point) + shift; }
  Convex operator()(const Convex& part) const {
    Convex made;
    made.size = part.size;
    made.radius = part.radius;
    for (std::size_t i = 0; i < part.size; ++i)
      made.corners[i] = {(*this)(part[i].point), turned(part[i].edge)};
    return made;
  }
  /// The box round the image of a box.
  DoubleRect operator()(const DoubleRect& box) const {
    DoubleRect made{(*this)(box.min), (*this)(box.min)};
    for (const Vec corner : {box.max, Vec{box.min.x, box.max.y}, Vec{box.max.x, box.min.y}})
      made = merged((*this)(corner), made);
    return made;
  }
};

/// A turn about a pivot that moves along a line, both at a constant rate.
struct RigidMotion {
  Vec delta{0, 0};
  double turn = 0;
  Vec pivot{0, 0};

  Rigid at(double t) const {
    if (turn == 0) return {{1, 0}, delta * t};
    const Rigid rotation{direction_at(turn * t)};
    return {rotation.axis, pivot - rotation.turned(pivot) + delta * t};
  }
  /// The velocity of what lies at `point` at time `t`.
  Vec velocity(Vec point, double t) const {
    return delta + perpendicular(point - pivot - delta * t) * turn;
  }
};

}  // namespace graze::core
