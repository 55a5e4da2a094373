#pragma once

// Points and boxes in float and double. Overlap is decided in float, as the game sees it. Motion
// uses double, where the difference of two floats is almost exact and their product cannot
// overflow. That keeps a long move at a small target accurate.

#include <cstddef>
#include <graze/shapes.hpp>

#include "base/numbers.hpp"
#include "base/tolerances.hpp"

namespace graze::core {

// ---- In float

inline constexpr Rect no_rect{{not_a_number, not_a_number}, {not_a_number, not_a_number}};

inline bool finite(Vec2 point) { return is_finite(point.x) && is_finite(point.y); }
inline bool valid(Vec2 point) { return !is_nan(point.x) && !is_nan(point.y); }
inline bool valid(const Rect& rect) { return rect.min.x <= rect.max.x && rect.min.y <= rect.max.y; }

inline Vec2 moved(Vec2 point, Vec2 by) { return {point.x + by.x, point.y + by.y}; }
inline Rect moved(const Rect& rect, Vec2 by) { return {moved(rect.min, by), moved(rect.max, by)}; }

inline Rect grown(const Rect& rect, Vec2 by) {
  return {moved(rect.min, {-by.x, -by.y}), moved(rect.max, by)};
}

inline Vec2 clamp(Vec2 point, const Rect& rect) {
  return {clamp(point.x, rect.min.x, rect.max.x), clamp(point.y, rect.min.y, rect.max.y)};
}

/// The box around both. A NaN in `a` is ignored.
inline Rect merged(const Rect& a, const Rect& b) {
  return {{lesser(a.min.x, b.min.x), lesser(a.min.y, b.min.y)},
          {greater(a.max.x, b.max.x), greater(a.max.y, b.max.y)}};
}

/// A box with a margin that covers the rounding of its own coordinates. A move's rounding grows
/// with its length, so `swept` stretches the move instead of widening the box.
struct PaddedBox {
  Rect box;
  Vec2 margin;

  /// `summed_from` is any further point that the edges are computed from.
  explicit PaddedBox(const Rect& bounds, Vec2 summed_from = {0, 0})
      : margin{margin_for(bounds.min.x, bounds.max.x, summed_from.x),
               margin_for(bounds.min.y, bounds.max.y, summed_from.y)} {
    box = grown(bounds, margin);
  }

  /// A box that contains the shape throughout a move by `delta`, including rounding.
  Rect swept(Vec2 delta) const {
    constexpr float stretch = 1 + tolerance::culling;
    return merged(moved(box, {delta.x * stretch, delta.y * stretch}), box);
  }

 private:
  static float margin_for(float a, float b, float c) {
    float largest = greater(greater(std::abs(a), std::abs(b)), std::abs(c));
    if (!(largest < infinity)) {
      const auto size = [](float value) { return is_finite(value) ? std::abs(value) : 0; };
      largest = greater(greater(size(a), size(b)), size(c));
    }
    return largest * tolerance::culling + tolerance::least_margin;
  }
};

// ---- In double

struct Vec {
  double x, y;

  /// By axis, 0 or 1, for code that serves both.
  double& operator[](std::size_t axis) { return axis == 0 ? x : y; }
  const double& operator[](std::size_t axis) const { return axis == 0 ? x : y; }
};

inline Vec to_double(Vec2 v) { return {double{v.x}, double{v.y}}; }
/// Adding zero turns -0 into 0.
inline Vec2 to_float(Vec v) {
  return {static_cast<float>(v.x) + 0.0F, static_cast<float>(v.y) + 0.0F};
}

inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
inline Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
inline Vec operator-(Vec v) { return {-v.x, -v.y}; }
inline Vec operator*(Vec v, double factor) { return {v.x * factor, v.y * factor}; }
inline double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
inline double cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
inline double length(Vec v) { return std::sqrt(dot(v, v)); }
/// The Manhattan length: a cheap upper bound on `length`.
inline double manhattan(Vec v) { return std::abs(v.x) + std::abs(v.y); }
/// A quarter turn anticlockwise.
inline Vec perpendicular(Vec v) { return {-v.y, v.x}; }
inline bool is_zero(Vec v) { return v.x == 0 && v.y == 0; }

/// (1, 0) for a vector without direction.
inline Vec unit(Vec v) {
  const double size = length(v);
  return size > 0 ? Vec{v.x / size, v.y / size} : Vec{1, 0};
}

struct DoubleRect {
  Vec min, max;
};

inline DoubleRect to_double(const Rect& rect) { return {to_double(rect.min), to_double(rect.max)}; }

inline DoubleRect merged(Vec point, const DoubleRect& box) {
  return {{lesser(point.x, box.min.x), lesser(point.y, box.min.y)},
          {greater(point.x, box.max.x), greater(point.y, box.max.y)}};
}
inline DoubleRect grown(const DoubleRect& box, Vec by) { return {box.min - by, box.max + by}; }

/// Touching counts.
inline bool meet(const DoubleRect& a, const DoubleRect& b) {
  return all(a.min.x <= b.max.x, b.min.x <= a.max.x, a.min.y <= b.max.y, b.min.y <= a.max.y);
}

/// The distance between two valid boxes, which may have infinite edges.
inline double distance_between(const DoubleRect& a, const DoubleRect& b) {
  const auto along = [&](std::size_t axis) {
    return greater(a.min[axis] - b.max[axis], greater(b.min[axis] - a.max[axis], 0.0));
  };
  return length({along(0), along(1)});
}

inline Vec clamp(Vec point, const DoubleRect& box) {
  return {clamp(point.x, box.min.x, box.max.x), clamp(point.y, box.min.y, box.max.y)};
}

/// Rounds to a finite float.
inline Vec2 in_float(Vec point) {
  constexpr double most = largest_float;
  return to_float(clamp(point, {{-most, -most}, {most, most}}));
}

/// A float box that holds one in double, with a margin for rounding.
inline Rect padded_box(const DoubleRect& box, Vec origin) {
  return PaddedBox({in_float(origin + box.min), in_float(origin + box.max)}).box;
}

}  // namespace graze::core
