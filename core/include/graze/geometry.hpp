#pragma once

// Tests on one shape or one pair. These are the scalar reference: every batch call gives the
// answers that a loop over them would give.

#include <graze/export.h>

#include <concepts>
#include <graze/outline.hpp>
#include <graze/proxy.hpp>
#include <graze/shapes.hpp>
#include <type_traits>
#include <utility>
#include <variant>

namespace graze {

/// Holds a rect, a circle or a placed proxy, for a game that wants to tell them apart.
using AnyShape = std::variant<Rect, Circle, PlacedProxy>;

/// A parameter that takes any one shape, and keeps a copy of it.
class ShapeRef {
  using Turning = std::variant<Capsule, PlacedOutline>;

 public:
  /// The zero-size rect at the origin.
  ShapeRef() = default;

  /// From a `Rect`, `Circle`, `Capsule`, `PlacedProxy`, `PlacedOutline` or `AnyShape`.
  template <class Shape>
  requires(!std::same_as<std::remove_cvref_t<Shape>, ShapeRef> &&
           (std::convertible_to<Shape, AnyShape> || std::convertible_to<Shape, Turning>))
      ShapeRef(Shape&& shape)  // NOLINT(bugprone-forwarding-reference-overload)
      : shape_(held(std::forward<Shape>(shape))) {}

  /// Null if it is of another kind.
  template <class Shape>
  [[nodiscard]] const Shape* get_if() const noexcept {
    return std::get_if<Shape>(&shape_);
  }

 private:
  friend struct Internals;
  template <std::same_as<ShapeRef> Shape>
  friend Shape translated(const Shape& shape, Vec2 offset);

  using Held = std::variant<Rect, Circle, PlacedProxy, Capsule, PlacedOutline>;

  template <class Shape>
  static Held held(Shape&& shape) {
    if constexpr (std::is_aggregate_v<std::remove_cvref_t<Shape>> &&
                  std::convertible_to<Shape, Held>) {
      return std::forward<Shape>(shape);
    } else {
      const std::conditional_t<std::convertible_to<Shape, AnyShape>, AnyShape, Turning> any =
          std::forward<Shape>(shape);
      return std::visit([](const auto& own) { return Held(own); }, any);
    }
  }

  Held shape_;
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

namespace detail {
GRAZE_API void translate(Capsule& capsule, Vec2 offset) noexcept;
GRAZE_API void translate(PlacedOutline& placed, Vec2 offset) noexcept;
}  // namespace detail

/// The shape moved by `offset`, each coordinate rounded to float.
[[nodiscard]] GRAZE_API Rect translated(const Rect& rect, Vec2 offset) noexcept;
[[nodiscard]] GRAZE_API Circle translated(const Circle& circle, Vec2 offset) noexcept;
[[nodiscard]] GRAZE_API PlacedProxy translated(const PlacedProxy& placed, Vec2 offset) noexcept;
template <std::same_as<AnyShape> Shape>
[[nodiscard]] Shape translated(const Shape& shape, Vec2 offset) {
  return std::visit([offset](const auto& own) { return Shape(graze::translated(own, offset)); },
                    shape);
}
template <class Shape>
requires(std::same_as<Shape, Capsule> || std::same_as<Shape, PlacedOutline>) [[nodiscard]] Shape
    translated(const Shape& shape, Vec2 offset) noexcept {
  Shape result = shape;
  detail::translate(result, offset);
  return result;
}
template <std::same_as<ShapeRef> Shape>
Shape translated(const Shape& shape, Vec2 offset) {
  return std::visit([offset](const auto& own) { return Shape(graze::translated(own, offset)); },
                    shape.shape_);
}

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
