#pragma once

#include <graze/export.h>

namespace graze {

struct Vec2 {
  float x, y;

  friend bool operator==(const Vec2&, const Vec2&) = default;
};

/// An axis-aligned box. With a NaN field or `min > max` it is invalid and overlaps nothing.
/// Edges may be infinite.
struct Rect {
  Vec2 min, max;

  /// The rect from (x, y) to (x + w, y + h). A negative size gives an invalid rect.
  GRAZE_API static Rect from_xywh(float x, float y, float w, float h) noexcept;
  /// The rect between two opposite corners, given in any order.
  GRAZE_API static Rect from_corners(Vec2 p, Vec2 q) noexcept;

  friend bool operator==(const Rect&, const Rect&) = default;
};

/// A disc. With a NaN field or a negative radius it is invalid and overlaps nothing.
struct Circle {
  Vec2 center;
  float radius;

  friend bool operator==(const Circle&, const Circle&) = default;
};

/// All within `radius` of the line from `a` to `b`; with radius 0, a segment. With a NaN field, an
/// infinite end or a negative radius it is invalid. If its ends coincide it answers as a circle.
struct Capsule {
  Vec2 a, b;
  float radius;

  friend bool operator==(const Capsule&, const Capsule&) = default;
};

}  // namespace graze
