#pragma once

// The sweeps that a game would write for itself. They give the time of the hit and nothing else.

#include <algorithm>
#include <cmath>

#include "baselines/plain.hpp"

namespace graze::bench::plain {

inline constexpr float no_hit = 1;

/// A move with its divisions done once.
struct Ray {
  Ray(Vec2 from, Vec2 by) : origin(from), delta(by), inverse{1 / by.x, 1 / by.y} {}

  Vec2 origin, delta, inverse;
};

/// The slab test.
inline float cast(const Ray& ray, const Rect& rect) {
  const float x0 = (rect.min.x - ray.origin.x) * ray.inverse.x;
  const float x1 = (rect.max.x - ray.origin.x) * ray.inverse.x;
  const float y0 = (rect.min.y - ray.origin.y) * ray.inverse.y;
  const float y1 = (rect.max.y - ray.origin.y) * ray.inverse.y;
  const float enter = most(least(x0, x1), least(y0, y1));
  const float leave = least(most(x0, x1), most(y0, y1));
  return enter < leave && enter < no_hit && leave > 0 ? most(enter, 0.0F) : no_hit;
}

inline float cast(const Ray& ray, const Circle& circle) {
  const Vec2 to{circle.center.x - ray.origin.x, circle.center.y - ray.origin.y};
  const float length2 = squared_distance(ray.delta, {0, 0});
  const float across = to.x * ray.delta.y - to.y * ray.delta.x;
  const float chord2 = circle.radius * circle.radius * length2 - across * across;
  if (chord2 <= 0) return no_hit;
  const float along = to.x * ray.delta.x + to.y * ray.delta.y;
  if (along + std::sqrt(chord2) <= 0) return no_hit;
  return std::clamp((along - std::sqrt(chord2)) / length2, 0.0F, no_hit);
}

inline Rect grown(const Rect& rect, Vec2 by) {
  return {{rect.min.x - by.x, rect.min.y - by.y}, {rect.max.x + by.x, rect.max.y + by.y}};
}

/// A box with half-sides `half`, whose centre follows the ray.
inline float sweep_box(const Ray& ray, Vec2 half, const Rect& rect) {
  return cast(ray, grown(rect, half));
}

/// A circle whose centre follows the ray: a box, unless that hits beside a corner.
inline float sweep_circle(const Ray& ray, float radius, const Rect& rect) {
  const float t = sweep_box(ray, {radius, radius}, rect);
  if (t >= no_hit) return no_hit;
  const Circle there{{ray.origin.x + ray.delta.x * t, ray.origin.y + ray.delta.y * t}, radius};
  const Vec2 near = closest(there, rect);
  if (near.x == there.center.x || near.y == there.center.y) return t;
  return std::min({cast(ray, Circle{near, radius}), cast(ray, grown(rect, {radius, 0})),
                   cast(ray, grown(rect, {0, radius}))});
}

}  // namespace graze::bench::plain
