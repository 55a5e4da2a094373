#pragma once

// The tests that a game would write for itself: inline, on structs, leaving early, and trusting
// every shape to be valid.

#include <cmath>
#include <cstdint>
#include <graze/geometry.hpp>
#include <vector>

#include "workloads/sprite.hpp"

namespace graze::bench::plain {

inline Rect offset(const Rect& rect, Vec2 by) {
  return {{rect.min.x + by.x, rect.min.y + by.y}, {rect.max.x + by.x, rect.max.y + by.y}};
}

inline Rect box_of(const Circle& circle) {
  return offset({{-circle.radius, -circle.radius}, {circle.radius, circle.radius}}, circle.center);
}

inline Rect box_of(const PlacedSprite& placed) {
  return offset(placed.sprite->bounds, placed.position);
}

// By value and in this form these compile to one instruction each. With `std::min` and `std::max`
// gcc makes branches of a clamp, and the loop is several times slower.
inline float least(float a, float b) { return a < b ? a : b; }
inline float most(float a, float b) { return a > b ? a : b; }

inline Vec2 closest(const Circle& circle, const Rect& rect) {
  return {least(most(circle.center.x, rect.min.x), rect.max.x),
          least(most(circle.center.y, rect.min.y), rect.max.y)};
}

inline float squared_distance(Vec2 a, Vec2 b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

inline bool hit(const Rect& a, const Rect& b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

inline bool hit(const Circle& a, const Rect& b) {
  return squared_distance(a.center, closest(a, b)) < a.radius * a.radius;
}

inline bool hit(const Rect& a, const Circle& b) { return hit(b, a); }

inline bool hit(const Circle& a, const Circle& b) {
  return squared_distance(a.center, b.center) < (a.radius + b.radius) * (a.radius + b.radius);
}

template <class Shape>
inline bool hit(const PlacedSprite& a, const Shape& b) {
  if (!hit(box_of(a), b)) return false;
  for (const Rect& box : a.sprite->boxes) {
    if (hit(offset(box, a.position), b)) return true;
  }
  return false;
}

inline bool hit(const Rect& a, const PlacedSprite& b) { return hit(b, a); }
inline bool hit(const Circle& a, const PlacedSprite& b) { return hit(b, a); }

inline bool hit(const PlacedSprite& a, const PlacedSprite& b) {
  if (!hit(box_of(a), box_of(b))) return false;
  for (const Rect& box : a.sprite->boxes) {
    const Rect placed = offset(box, a.position);
    for (const Rect& other : b.sprite->boxes) {
      if (hit(placed, offset(other, b.position))) return true;
    }
  }
  return false;
}

template <class Shape, class Target>
void query(Shape shape, const std::vector<Target>& targets, std::vector<std::uint32_t>& hits) {
  hits.clear();
  std::uint32_t i = 0;
  for (const Target& target : targets) {
    if (hit(shape, target)) hits.push_back(std::uint32_t{i});
    ++i;
  }
}

inline Overlap depth(const Rect& a, const Rect& b) {
  if (!hit(a, b)) return {0, 0};
  return {least(a.max.x - b.min.x, b.max.x - a.min.x), least(a.max.y - b.min.y, b.max.y - a.min.y)};
}

inline Axis axis(const Circle& ball, const Rect& rect) {
  const Vec2 near = closest(ball, rect);
  return std::abs(ball.center.x - near.x) >= std::abs(ball.center.y - near.y) ? Axis::horizontal
                                                                              : Axis::vertical;
}

}  // namespace graze::bench::plain
