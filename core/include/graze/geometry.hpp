#pragma once

// Tests on one shape or one pair. These are the scalar reference: every batch call gives the
// answers that a loop over them would give.

#include <graze/export.h>

#include <concepts>
#include <graze/outline.hpp>
#include <graze/proxy.hpp>
#include <graze/shapes.hpp>
#include <variant>
#include <vector>

namespace graze {

/// Any one shape, by value. A placed proxy or outline in it still points to its `Proxy` or
/// `Outline`.
class ShapeRef {
  using Held = std::variant<Rect, Circle, PlacedProxy, Capsule, PlacedOutline>;

 public:
  /// The zero-size rect at the origin.
  ShapeRef() = default;

  /// From a `Rect`, `Circle`, `Capsule`, `PlacedProxy` or `PlacedOutline`.
  template <class Shape>
  requires(!std::derived_from<Shape, ShapeRef> && std::convertible_to<Shape, Held>)
      ShapeRef(Shape shape GRAZE_LIFETIMEBOUND)
      : held_(shape) {}

  /// Null if the shape is of another kind.
  template <class Shape>
  [[nodiscard]] const Shape* get_if() const noexcept {
    return std::get_if<Shape>(&held_);
  }

 private:
  friend struct Internals;
  Held held_;
};

enum class Axis { horizontal, vertical };

/// How far one rect must move along each axis to leave another. Never negative.
struct Overlap {
  float x, y;

  friend bool operator==(const Overlap&, const Overlap&) = default;
};

/// The world's box. It is no obstacle, so it is not a `Rect`.
struct Bounds {
  Vec2 min, max;
};

/// A box in fractions of the world's size, measured from its top left corner.
struct CssBox {
  float left, top, width, height;
};

/// Whether two shapes overlap. Touching is not overlapping, and an invalid shape overlaps nothing.
[[nodiscard]] GRAZE_API bool overlaps(const ShapeRef& a, const ShapeRef& b);

/// Whether a shape holds a point. Boxes count as `[min, max)`; the rim of any other
/// shape is outside.
[[nodiscard]] GRAZE_API bool contains(const ShapeRef& shape, Vec2 point);

/// The distance from a point to a shape: 0 inside or on it, infinity if the shape is invalid or
/// the point is not finite.
[[nodiscard]] GRAZE_API float distance(const ShapeRef& shape, Vec2 point);

/// The smallest rect round a shape, with its radius. For an invalid shape, `min > max`.
[[nodiscard]] GRAZE_API Rect bounds(const ShapeRef& shape);

/// Replaces `edges` with those of the shape's true outline, each with its radius. None lies between
/// two parts, and parts that overlap are cut where they cross. A circle is one capsule of no
/// length. Edges come ring by ring, and go anticlockwise round the solid where y points up.
GRAZE_API void boundary(const ShapeRef& shape, std::vector<Capsule>& edges);

/// The shape moved by `offset`, each coordinate rounded to float.
[[nodiscard]] GRAZE_API Rect translated(const Rect& rect, Vec2 offset) noexcept;
[[nodiscard]] GRAZE_API Circle translated(const Circle& circle, Vec2 offset) noexcept;
[[nodiscard]] GRAZE_API PlacedProxy translated(const PlacedProxy& placed, Vec2 offset) noexcept;
[[nodiscard]] GRAZE_API Capsule translated(const Capsule& capsule, Vec2 offset) noexcept;
[[nodiscard]] GRAZE_API PlacedOutline translated(const PlacedOutline& placed, Vec2 offset) noexcept;
[[nodiscard]] GRAZE_API ShapeRef translated(const ShapeRef& shape, Vec2 offset);

/// The point in or on `rect` that is closest to `point`; (0, 0) if either is invalid.
[[nodiscard]] GRAZE_API Vec2 nearest_point(Vec2 point, const Rect& rect) noexcept;

/// The axis on which the ball's centre is further from its nearest point on `rect`. Horizontal on
/// a tie, with the centre inside, and for invalid shapes. `contact` gives the true way out.
[[nodiscard]] GRAZE_API Axis penetration_axis(const Circle& ball, const Rect& rect) noexcept;

/// The shorter way out along each axis; (0, 0) without overlap.
[[nodiscard]] GRAZE_API Overlap rect_overlap_depth(const Rect& a, const Rect& b) noexcept;

/// `rect` as fractions of `bounds`, with y turned from up to down and no clamping. An axis on
/// which `bounds` has no extent gives 0, as does a fraction that has no value.
[[nodiscard]] GRAZE_API CssBox to_css(const Rect& rect, const Bounds& bounds) noexcept;

/// `overlaps` for fixed kinds of shape. The proxies stand at the origin.
[[nodiscard]] GRAZE_API bool rects_overlap(const Rect& a, const Rect& b) noexcept;
[[nodiscard]] GRAZE_API bool circles_overlap(const Circle& a, const Circle& b) noexcept;
[[nodiscard]] GRAZE_API bool rect_circle_overlap(const Rect& rect, const Circle& circle) noexcept;
[[nodiscard]] GRAZE_API bool proxy_hits(const Proxy& proxy, const Rect& rect) noexcept;
[[nodiscard]] GRAZE_API bool proxies_overlap(const Proxy& a, const Proxy& b) noexcept;

/// `rects_overlap` and `rect_overlap_depth` for rects given as x, y, width and height.
[[nodiscard]] GRAZE_API bool aabb_overlap(float ax, float ay, float aw, float ah, float bx,
                                          float by, float bw, float bh) noexcept;
[[nodiscard]] GRAZE_API float aabb_depth_x(float ax, float ay, float aw, float ah, float bx,
                                           float by, float bw, float bh) noexcept;
[[nodiscard]] GRAZE_API float aabb_depth_y(float ax, float ay, float aw, float ah, float bx,
                                           float by, float bw, float bh) noexcept;

/// The `Proxy` members of the same names, as free functions.
[[nodiscard]] inline Rect bounds(const Proxy& proxy) noexcept { return proxy.bounds(); }
[[nodiscard]] inline float area(const Proxy& proxy) noexcept { return proxy.area(); }
[[nodiscard]] inline float overshoot(const Proxy& proxy, float solid) noexcept {
  return proxy.overshoot(solid);
}

}  // namespace graze
