#pragma once

// Points and boxes, in the two precisions that the library uses. Overlap is decided in float, as
// the game sees it. Motion is worked out in double: there the difference of two floats is all but
// exact and their product cannot overflow, which keeps a long move at a small target accurate.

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

/// A NaN in `a` loses.
inline Rect merged(const Rect& a, const Rect& b) {
  return {{lesser(a.min.x, b.min.x), lesser(a.min.y, b.min.y)},
          {greater(a.max.x, b.max.x), greater(a.max.y, b.max.y)}};
}

/// A box with a margin that covers the rounding of its own coordinates. The rounding of a move
/// grows with the distance covered, so it is allowed for in time, and a long move is no wider.
struct PaddedBox {
  Rect box;
  Vec2 margin;

  /// `summed_from` is any further point that the edges are computed from.
  explicit PaddedBox(const Rect& bounds, Vec2 summed_from = {0, 0})
      : margin{margin_for(bounds.min.x, bounds.max.x, summed_from.x),
               margin_for(bounds.min.y, bounds.max.y, summed_from.y)} {
    box = grown(bounds, margin);
  }

  /// Holds the shape anywhere on its way, however that rounds.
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

inline Vec wide(Vec2 v) { return {double{v.x}, double{v.y}}; }
/// Adding zero turns -0 into 0.
inline Vec2 narrow(Vec v) {
  return {static_cast<float>(v.x) + 0.0F, static_cast<float>(v.y) + 0.0F};
}

inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
inline Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
inline Vec operator-(Vec v) { return {-v.x, -v.y}; }
inline Vec operator*(Vec v, double factor) { return {v.x * factor, v.y * factor}; }
inline double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
inline double cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
inline double length(Vec v) { return std::sqrt(dot(v, v)); }
inline bool is_zero(Vec v) { return v.x == 0 && v.y == 0; }

/// (1, 0) for a vector without direction.
inline Vec unit(Vec v) {
  const double size = length(v);
  return size > 0 ? Vec{v.x / size, v.y / size} : Vec{1, 0};
}

struct WideRect {
  Vec min, max;
};

inline WideRect wide(const Rect& rect) { return {wide(rect.min), wide(rect.max)}; }

inline WideRect merged(Vec point, const WideRect& box) {
  return {{lesser(point.x, box.min.x), lesser(point.y, box.min.y)},
          {greater(point.x, box.max.x), greater(point.y, box.max.y)}};
}
inline Vec clamp(Vec point, const WideRect& box) {
  return {clamp(point.x, box.min.x, box.max.x), clamp(point.y, box.min.y, box.max.y)};
}

}  // namespace graze::core
