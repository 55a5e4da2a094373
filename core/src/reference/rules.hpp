#pragma once

// The rules of geometry, one pair at a time. Each formula in simd/shape_tests.hpp mirrors one here,
// operation by operation.

#include <cmath>
#include <graze/geometry.hpp>
#include <limits>

#include "reference/parts.hpp"

namespace graze::reference {

inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
inline constexpr Rect no_rect{{not_a_number, not_a_number}, {not_a_number, not_a_number}};

// Spelled out because the sign of a zero and the fate of a NaN depend on the operands' order.
template <class Number>
Number lesser(Number a, Number b) {
  return a < b ? a : b;
}
template <class Number>
Number greater(Number a, Number b) {
  return a > b ? a : b;
}
template <class Number>
Number clamp(Number value, Number low, Number high) {
  return lesser(greater(value, low), high);
}

/// `&&` without its branches, which comparisons of coordinates would mispredict.
template <class... Conditions>
bool all(Conditions... conditions) {
  return (static_cast<int>(conditions) & ...) != 0;
}

// Not std::isnan and std::isfinite: where they are not inlined, the linker may pick the copies of a
// game built with -ffast-math, which give the same answer for every number.
template <class Number>
bool is_nan(Number value) {
  return !(value <= std::numeric_limits<Number>::infinity());
}
template <class Number>
bool is_finite(Number value) {
  return std::abs(value) <= std::numeric_limits<Number>::max();
}

inline bool finite(Vec2 point) { return is_finite(point.x) && is_finite(point.y); }
inline bool valid(Vec2 point) { return !is_nan(point.x) && !is_nan(point.y); }
inline bool valid(const Rect& rect) { return rect.min.x <= rect.max.x && rect.min.y <= rect.max.y; }
inline bool valid(const Circle& circle) { return valid(circle.center) && circle.radius >= 0; }

inline Vec2 clamp(Vec2 point, const Rect& rect) {
  return {clamp(point.x, rect.min.x, rect.max.x), clamp(point.y, rect.min.y, rect.max.y)};
}

inline Rect merged(const Rect& a, const Rect& b) {
  return {{lesser(a.min.x, b.min.x), lesser(a.min.y, b.min.y)},
          {greater(a.max.x, b.max.x), greater(a.max.y, b.max.y)}};
}

inline bool within(Vec2 a, Vec2 b, float radius) {
  const float dx = a.x - b.x;
  const float dy = a.y - b.y;
  return dx * dx + dy * dy < radius * radius;
}

inline bool overlap(const Rect& a, const Rect& b) {
  return all(a.min.x < b.max.x, b.min.x < a.max.x, a.min.y < b.max.y, b.min.y < a.max.y, valid(a),
             valid(b));
}

inline bool overlap(const Circle& a, const Rect& b) {
  return all(within(a.center, clamp(a.center, b), a.radius), a.radius >= 0, valid(b));
}

inline bool overlap(const Rect& a, const Circle& b) { return overlap(b, a); }

inline bool overlap(const Circle& a, const Circle& b) {
  return within(a.center, b.center, a.radius + b.radius) && a.radius >= 0 && b.radius >= 0;
}

/// Rounding keeps order, so this is exactly the box around the placed boxes. Invalid if empty.
inline Rect placed_bounds(const PlacedProxy& placed) {
  if (placed.proxy == nullptr) return no_rect;
  return moved(to_rect(Internals::data(*placed.proxy).bounds), placed.position);
}

template <class Simple>
bool overlap(const Simple& a, const PlacedProxy& b) {
  return overlap(a, placed_bounds(b)) &&
         any_part(b, [&](const Rect& box) { return overlap(a, box); });
}

inline bool overlap(const PlacedProxy& a, const Rect& b) { return overlap(b, a); }
inline bool overlap(const PlacedProxy& a, const Circle& b) { return overlap(b, a); }

inline bool overlap(const PlacedProxy& a, const PlacedProxy& b) {
  return overlap(placed_bounds(a), placed_bounds(b)) &&
         any_part(a, [&](const Rect& box) { return overlap(box, b); });
}

inline bool holds(const Rect& rect, Vec2 point) {
  return all(rect.min.x <= point.x, point.x < rect.max.x, rect.min.y <= point.y,
             point.y < rect.max.y);
}

inline bool holds(const Circle& circle, Vec2 point) {
  return within(point, circle.center, circle.radius) && circle.radius >= 0;
}

inline bool holds(const PlacedProxy& placed, Vec2 point) {
  return any_part(placed, [&](const Rect& box) { return holds(box, point); });
}

}  // namespace graze::reference
