#pragma once

// The rules of core/src/narrow/overlap.hpp, a block of lanes at a time. Every kernel that tests
// shapes goes through here.

#include "layouts.hpp"

namespace graze::simd {
namespace {

struct RectLanes {
  Floats min_x, min_y, max_x, max_y;
};

struct CircleLanes {
  Floats x, y, radius;
};

/// `Source` has four columns of edges: a view, a block or scratch.
template <class Source, class Reader>
inline RectLanes read(const Source& from, Reader reader) {
  return {reader(from.min_x), reader(from.min_y), reader(from.max_x), reader(from.max_y)};
}

template <class Reader>
inline CircleLanes read(const Circles& from, Reader reader) {
  return {reader(from.x), reader(from.y),
          from.radius != nullptr ? reader(from.radius) : Floats(from.shared_radius)};
}

inline RectLanes repeated(const Rect& box) {
  return {Floats(box.min.x), Floats(box.min.y), Floats(box.max.x), Floats(box.max.y)};
}

inline RectLanes moved(const RectLanes& rect, Floats x, Floats y) {
  return {rect.min_x + x, rect.min_y + y, rect.max_x + x, rect.max_y + y};
}

inline CircleLanes moved(const CircleLanes& circle, Floats x, Floats y) {
  return {circle.x + x, circle.y + y, circle.radius};
}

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

/// A box rounded to nearest can merely touch what its circle overlaps, so this one is a few ulps
/// larger. A radius whose square vanishes stays a point, or a heap of them would all be candidates.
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

// A cheaper `culling_box`: the margin of what it is tested against covers all rounding but that of
// a large radius.
inline RectLanes path_box(const RectLanes& rect) { return rect; }
inline RectLanes path_box(const CircleLanes& circle) {
  return square_around(circle.x, circle.y, circle.radius * Floats(1 + tolerance::rim));
}

}  // namespace
}  // namespace graze::simd
