#pragma once

// The scalar overlap tests. simd/predicates/overlap.hpp mirrors them operation by operation.

#include "geometry/generic_pairs.hpp"
#include "shapes/parts.hpp"

namespace graze::core {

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

template <class Simple>
requires(!is_compound<Simple> && !any_generic<Simple>) bool overlap(const Simple& a,
                                                                    const PlacedProxy& b) {
  return any_box(b, [&](const Rect& box) { return overlap(a, box); });
}

template <class Shape>
requires(!any_generic<Shape>) bool overlap(const PlacedProxy& a, const Shape& b) {
  return any_box(a, [&](const Rect& box) { return overlap(box, b); });
}

template <class A, class B>
requires any_generic<A, B>
bool overlap(const A& a, const B& b) { return generic_overlap(as_generic(a), as_generic(b)); }

// A shape that contains the given one plus `slack`, even after the rounding of overlap tests.

inline Rect widened(const Rect& rect, float slack) { return grown(rect, {slack, slack}); }
inline Circle widened(const Circle& circle, float slack) {
  return {circle.center, circle.radius * (1 + tolerance::rim) + (slack + tolerance::least_margin)};
}

inline bool holds(const Rect& rect, Vec2 point) {
  return all(rect.min.x <= point.x, point.x < rect.max.x, rect.min.y <= point.y,
             point.y < rect.max.y);
}

inline bool holds(const Circle& circle, Vec2 point) {
  return within(point, circle.center, circle.radius) && circle.radius >= 0;
}

inline bool holds(const PlacedProxy& placed, Vec2 point) {
  return any_box(placed, [&](const Rect& box) { return holds(box, point); });
}

}  // namespace graze::core
