// The calls on one shape or one pair.

#include <cmath>
#include <graze/geometry.hpp>

#include "geometry/distance.hpp"
#include "geometry/overlap.hpp"
#include "shapes/view.hpp"

namespace graze {

using namespace core;

Rect Rect::from_xywh(float x, float y, float w, float h) noexcept {
  return {{x, y}, {far_edge(x, w), far_edge(y, h)}};
}

Rect Rect::from_corners(Vec2 p, Vec2 q) noexcept {
  // Swapping, unlike min and max, keeps a NaN.
  return {{q.x < p.x ? q.x : p.x, q.y < p.y ? q.y : p.y},
          {q.x < p.x ? p.x : q.x, q.y < p.y ? p.y : q.y}};
}

bool overlaps(const ShapeRef& a, const ShapeRef& b) {
  return with_kinds(a, b, [](const auto& p, const auto& q) { return overlap(p, q); });
}

bool contains(const ShapeRef& shape, Vec2 point) {
  return with_kind(shape, [&](const auto& typed) { return holds(typed, point); });
}

float distance(const ShapeRef& shape, Vec2 point) {
  if (!finite(point)) return infinity;
  return static_cast<float>(
      with_kind(shape, [&](const auto& typed) { return distance_to(typed, point); }));
}

Rect translated(const Rect& rect, Vec2 offset) noexcept { return moved(rect, offset); }
Circle translated(const Circle& circle, Vec2 offset) noexcept { return moved(circle, offset); }
PlacedProxy translated(const PlacedProxy& placed, Vec2 offset) noexcept {
  return moved(placed, offset);
}

Capsule translated(const Capsule& capsule, Vec2 offset) noexcept { return moved(capsule, offset); }
PlacedOutline translated(const PlacedOutline& placed, Vec2 offset) noexcept {
  return moved(placed, offset);
}
ShapeRef translated(const ShapeRef& shape, Vec2 offset) {
  return std::visit([&](const auto& own) { return ShapeRef(moved(own, offset)); },
                    Internals::variant(shape));
}

Vec2 nearest_point(Vec2 point, const Rect& rect) noexcept {
  return valid(point) && valid(rect) ? clamp(point, rect) : Vec2{0, 0};
}

Axis penetration_axis(const Circle& ball, const Rect& rect) noexcept {
  const Vec2 nearest = clamp(ball.center, rect);
  const bool vertical = std::abs(ball.center.y - nearest.y) > std::abs(ball.center.x - nearest.x);
  return vertical && ball.radius >= 0 && valid(rect) ? Axis::vertical : Axis::horizontal;
}

Overlap rect_overlap_depth(const Rect& a, const Rect& b) noexcept {
  if (!overlap(a, b)) return {0, 0};
  return {lesser(a.max.x - b.min.x, b.max.x - a.min.x),
          lesser(a.max.y - b.min.y, b.max.y - a.min.y)};
}

CssBox to_css(const Rect& rect, const Bounds& bounds) noexcept {
  const auto fraction = [](float length, float extent) {
    const float share = extent > 0 ? length / extent : 0;
    return is_nan(share) ? 0 : share;
  };
  const float width = bounds.max.x - bounds.min.x;
  const float height = bounds.max.y - bounds.min.y;
  return {fraction(rect.min.x - bounds.min.x, width), fraction(bounds.max.y - rect.max.y, height),
          fraction(rect.max.x - rect.min.x, width), fraction(rect.max.y - rect.min.y, height)};
}

bool rects_overlap(const Rect& a, const Rect& b) noexcept { return overlap(a, b); }
bool circles_overlap(const Circle& a, const Circle& b) noexcept { return overlap(a, b); }
bool rect_circle_overlap(const Rect& rect, const Circle& circle) noexcept {
  return overlap(rect, circle);
}
bool proxy_hits(const Proxy& proxy, const Rect& rect) noexcept {
  return overlap(proxy.at({0, 0}), rect);
}
bool proxies_overlap(const Proxy& a, const Proxy& b) noexcept {
  return overlap(a.at({0, 0}), b.at({0, 0}));
}

bool aabb_overlap(float ax, float ay, float aw, float ah, float bx, float by, float bw,
                  float bh) noexcept {
  return overlap(Rect::from_xywh(ax, ay, aw, ah), Rect::from_xywh(bx, by, bw, bh));
}

float aabb_depth_x(float ax, float ay, float aw, float ah, float bx, float by, float bw,
                   float bh) noexcept {
  return rect_overlap_depth(Rect::from_xywh(ax, ay, aw, ah), Rect::from_xywh(bx, by, bw, bh)).x;
}

float aabb_depth_y(float ax, float ay, float aw, float ah, float bx, float by, float bw,
                   float bh) noexcept {
  return rect_overlap_depth(Rect::from_xywh(ax, ay, aw, ah), Rect::from_xywh(bx, by, bw, bh)).y;
}

}  // namespace graze
