#pragma once

// The overlap predicates of core/src/geometry/overlap.hpp in lanes, shared by all kernels.

#include "load/shape_lanes.hpp"

namespace graze::simd {
namespace {

inline RectLanes square_around(Floats x, Floats y, Floats reach) {
  return {x - reach, y - reach, x + reach, y + reach};
}

inline Mask valid(const RectLanes& rect) {
  return rect.min_x <= rect.max_x && rect.min_y <= rect.max_y;
}

/// A NaN centre needs no test of its own: it fails every comparison of distances.
inline Mask valid(const CircleLanes& circle) { return Floats(0.0F) <= circle.radius; }

inline Floats clamp(Floats value, Floats low, Floats high) {
  return lesser(greater(value, low), high);
}

inline Mask within(Floats dx, Floats dy, Floats radius) {
  return dx * dx + dy * dy < radius * radius;
}

// `meet` is `overlap` for shapes that are known to be valid or all NaN.

inline Mask meet(const RectLanes& a, const RectLanes& b) {
  return (a.min_x < b.max_x && b.min_x < a.max_x) && (a.min_y < b.max_y && b.min_y < a.max_y);
}

inline Mask meet(const CircleLanes& a, const RectLanes& b) {
  return within(a.x - clamp(a.x, b.min_x, b.max_x), a.y - clamp(a.y, b.min_y, b.max_y), a.radius);
}

inline Mask meet(const RectLanes& a, const CircleLanes& b) { return meet(b, a); }

inline Mask meet(const CircleLanes& a, const CircleLanes& b) {
  return within(a.x - b.x, a.y - b.y, a.radius + b.radius);
}

template <class A, class B>
inline Mask overlap(const A& a, const B& b) {
  return meet(a, b) && (valid(a) && valid(b));
}

// Culling boxes: shapes that overlap always have boxes that `meet`, and an invalid shape's box is
// not `valid`.

inline RectLanes culling_box(const RectLanes& rect) { return rect; }

/// The half-width of a circle's culling box: a few ulps over the radius, as a box rounded to
/// nearest may only touch a shape that the circle overlaps. The box is a point if the squared
/// radius underflows, or a pile of such circles would all be candidates.
inline Floats culling_reach(const CircleLanes& circle) {
  const Floats size = greater(magnitude(circle.x), magnitude(circle.y));
  const Floats margin = size * Floats(tolerance::edge) + (circle.radius * Floats(tolerance::edge) +
                                                          Floats(tolerance::vanishing_length));
  const Floats tiny = select(valid(circle), Floats(0.0F), Floats(-infinity()));
  return select(Floats(tolerance::vanishing_radius) < circle.radius, circle.radius + margin, tiny);
}

inline RectLanes culling_box(const CircleLanes& circle) {
  return square_around(circle.x, circle.y, culling_reach(circle));
}

// A cheaper `culling_box` for padded queries, whose margin covers all but the radius's rounding.
inline RectLanes path_box(const RectLanes& rect) { return rect; }
inline RectLanes path_box(const CircleLanes& circle) {
  return square_around(circle.x, circle.y, circle.radius * Floats(1 + tolerance::rim));
}

}  // namespace
}  // namespace graze::simd
