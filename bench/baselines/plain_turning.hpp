#pragma once

// Tuned scalar tests for shapes that turn. Each culls by bounds first, and stops at the first axis
// that parts the two. None checks for invalid shapes, and none scales.

#include <algorithm>
#include <cmath>

#include "workloads/turners.hpp"

namespace graze::bench::plain {

inline bool within_reach(const PlainPose& a, const PlainPose& b) {
  const Vec2 apart{b.at.x - a.at.x, b.at.y - a.at.y};
  const float reach = a.polygon->reach + b.polygon->reach;
  return apart.x * apart.x + apart.y * apart.y < reach * reach;
}

/// `b` as `a` sees it.
inline PlainPose relative(const PlainPose& a, const PlainPose& b) {
  const auto [cos, sin] = a.turn;
  const Vec2 apart{b.at.x - a.at.x, b.at.y - a.at.y};
  return {{cos * apart.x + sin * apart.y, cos * apart.y - sin * apart.x},
          {cos * b.turn.cos + sin * b.turn.sin, cos * b.turn.sin - sin * b.turn.cos},
          b.polygon};
}

inline bool boxes_hit(const PlainPose& a, const PlainPose& b) {
  if (!within_reach(a, b)) return false;
  const auto [at, turn, polygon] = relative(a, b);
  const Vec2 own = a.polygon->points[0];
  const Vec2 other = polygon->points[0];
  const float cos = std::abs(turn.cos);
  const float sin = std::abs(turn.sin);
  return (int{std::abs(at.x) < own.x + other.x * cos + other.y * sin} &
          int{std::abs(at.y) < own.y + other.x * sin + other.y * cos} &
          int{std::abs(at.x * turn.cos + at.y * turn.sin) < other.x + own.x * cos + own.y * sin} &
          int{std::abs(at.y * turn.cos - at.x * turn.sin) < other.y + own.x * sin + own.y * cos}) !=
         0;
}

inline bool an_edge_parts(const PlainPose& a, const PlainPose& b) {
  const auto [at, turn, other] = relative(a, b);
  std::array<Vec2, 8> points;
  for (std::size_t j = 0; j < other->size; ++j) {
    const Vec2 p = other->points[j];
    points[j] = {at.x + turn.cos * p.x - turn.sin * p.y, at.y + turn.sin * p.x + turn.cos * p.y};
  }
  for (std::size_t i = 0; i < a.polygon->size; ++i) {
    const Vec2 normal = a.polygon->normals[i];
    float least = normal.x * points[0].x + normal.y * points[0].y;
    for (std::size_t j = 1; j < other->size; ++j)
      least = std::min(least, normal.x * points[j].x + normal.y * points[j].y);
    if (least >= a.polygon->heights[i]) return true;
  }
  return false;
}

inline bool polygons_hit(const PlainPose& a, const PlainPose& b) {
  return within_reach(a, b) && !an_edge_parts(a, b) && !an_edge_parts(b, a);
}

/// By the closest points of the two segments (Ericson, 2005).
inline bool capsules_hit(const Capsule& p, const Capsule& q) {
  const float reach = p.radius + q.radius;
  if ((int{std::min(q.a.x, q.b.x) - reach < std::max(p.a.x, p.b.x)} &
       int{std::min(p.a.x, p.b.x) < std::max(q.a.x, q.b.x) + reach} &
       int{std::min(q.a.y, q.b.y) - reach < std::max(p.a.y, p.b.y)} &
       int{std::min(p.a.y, p.b.y) < std::max(q.a.y, q.b.y) + reach}) == 0)
    return false;
  const auto dot = [](Vec2 u, Vec2 v) { return u.x * v.x + u.y * v.y; };
  const auto share = [](float value) { return std::clamp(value, 0.0F, 1.0F); };
  const Vec2 u{p.b.x - p.a.x, p.b.y - p.a.y};
  const Vec2 v{q.b.x - q.a.x, q.b.y - q.a.y};
  const Vec2 w{p.a.x - q.a.x, p.a.y - q.a.y};
  const float spread = dot(u, u) * dot(v, v) - dot(u, v) * dot(u, v);
  const float first =
      spread > 0 ? share((dot(u, v) * dot(v, w) - dot(u, w) * dot(v, v)) / spread) : 0;
  const float t = share((dot(u, v) * first + dot(v, w)) / dot(v, v));
  const float s = share((dot(u, v) * t - dot(u, w)) / dot(u, u));
  const Vec2 gap{w.x + u.x * s - v.x * t, w.y + u.y * s - v.y * t};
  return dot(gap, gap) < reach * reach;
}

}  // namespace graze::bench::plain
