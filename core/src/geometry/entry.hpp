#pragma once

// Ray and shape casts in closed form, by the slab test and the ray-disc quadratic: when a moving
// ray, rect or circle first enters a rect or circle that it does not yet overlap.

#include <optional>

#include "geometry/overlap.hpp"
#include "geometry/time_span.hpp"

namespace graze::core {

/// A moving point. Unlike a rect of no size, a ray treats boxes as half-open: [min, max).
struct Ray {
  Vec2 origin;
};

/// Whether a circle is too small to overlap any rect. Casts against rects then use `as_point`.
inline bool is_point(const Circle& circle) {
  return circle.radius >= 0 && !(circle.radius * circle.radius > 0);
}
inline Rect as_point(const Circle& circle) { return {circle.center, circle.center}; }

struct Entry {
  double t;
  /// Not of unit length.
  Vec normal;
};

using MaybeEntry = std::optional<Entry>;

inline MaybeEntry entry_of(const SlabSpan& span, Vec move) {
  if (!span.happens_before(1)) return std::nullopt;
  return Entry{greater(span.enter, 0.0), span.normal(move)};
}

inline MaybeEntry disc_entry(Vec offset, Vec move, float radius) {
  if (!(dot(offset, move) < 0) || !(radius * radius > 0)) return std::nullopt;
  const TimeSpan span = inside_disc(offset, move, double{radius});
  if (!(span.enter < 1)) return std::nullopt;
  // A pair that is clear in float may overlap slightly in double, and then hits at t = 0.
  const double t = greater(span.enter, 0.0);
  const Vec normal = offset + move * t;
  return Entry{t, dot(normal, move) < 0 ? normal : -move};
}

inline MaybeEntry entry(const Rect& a, Vec move, const Rect& b) {
  if (!valid(a) || !valid(b)) return std::nullopt;
  return entry_of(SlabSpan(to_double(a), move, to_double(b)), move);
}

inline MaybeEntry entry(const Circle& a, Vec move, const Circle& b) {
  if (!(a.radius >= 0 && b.radius >= 0)) return std::nullopt;
  return disc_entry(to_double(a.center) - to_double(b.center), move, a.radius + b.radius);
}

inline MaybeEntry entry(const Circle& a, Vec move, const Rect& b) {
  if (!valid(b) || !finite(a.center) || !(a.radius >= 0)) return std::nullopt;
  if (is_point(a)) return overlap(as_point(a), b) ? std::nullopt : entry(as_point(a), move, b);
  // Judged in float, as `overlap` does, so that a ball resting on one tile rolls onto the next.
  const Vec2 nearest = clamp(a.center, b);
  const auto stays_clear = [&](float gap, double speed) {
    return all(std::abs(gap) >= a.radius, double{gap} * speed >= 0);
  };
  if (stays_clear(a.center.x - nearest.x, move.x) || stays_clear(a.center.y - nearest.y, move.y)) {
    return std::nullopt;
  }

  const SlabSpan square(to_double(a), move, to_double(b));
  if (!square.happens_before(1)) return std::nullopt;
  const Vec there = to_double(a.center) + move * greater(square.enter, 0.0);
  const Vec corner = clamp(there, to_double(b));
  if (corner.x != there.x && corner.y != there.y) {
    MaybeEntry found = disc_entry(to_double(a.center) - corner, move, a.radius);
    // Searches cull by the circle's bounding square, so the hit must not precede the square's.
    if (found) found->t = greater(square.enter, found->t);
    return found;
  }
  if (square.enter >= 0) return entry_of(square, move);
  const Vec gap = there - corner;
  return dot(gap, move) < 0 ? MaybeEntry({0, gap}) : std::nullopt;
}

inline MaybeEntry entry(const Rect& a, Vec move, const Circle& b) {
  const MaybeEntry reverse = entry(b, -move, a);
  return reverse ? MaybeEntry({reverse->t, -reverse->normal}) : std::nullopt;
}

/// A ray may start inside its target; `t` is then 0.
inline MaybeEntry entry(const Ray& a, Vec move, const Rect& b) {
  const auto inside = [](float low, float high, float at, double speed) {
    if (speed == 0) return low <= at && at < high ? always : never;
    return between(double{low} - double{at}, double{high} - double{at}, speed);
  };
  return entry_of(SlabSpan(inside(b.min.x, b.max.x, a.origin.x, move.x),
                           inside(b.min.y, b.max.y, a.origin.y, move.y)),
                  move);
}

inline MaybeEntry entry(const Ray& a, Vec move, const Circle& b) {
  if (holds(b, a.origin)) return Entry{0, -move};
  return entry(Circle{a.origin, 0}, move, b);
}

}  // namespace graze::core
