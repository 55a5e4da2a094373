#pragma once

#include <graze/export.h>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <graze/column.hpp>
#include <graze/geometry.hpp>
#include <graze/views.hpp>
#include <span>
#include <type_traits>
#include <utility>

namespace graze {

/// Many shapes of one kind, read in place from the game's memory in any layout. It owns nothing, so
/// its arrays must outlive it and stay where they are.
///
/// All arrays in a view have one length, and a view of only single values has one shape. Making a
/// view throws `std::invalid_argument` if the lengths differ or exceed `max_shapes`.
class ShapeView {
  /// What converts to a view of one of the kinds, or to an array of one.
  template <class T>
  static constexpr bool is_source =
      !std::derived_from<std::remove_cvref_t<T>, ShapeView> &&
      (std::convertible_to<T, RectView> || std::convertible_to<T, CircleView> ||
       std::convertible_to<T, ProxyView> || std::convertible_to<T, std::span<const Rect>> ||
       std::convertible_to<T, std::span<const Circle>> ||
       std::convertible_to<T, std::span<const Capsule>>);

 public:
  /// No shapes.
  ShapeView() { adopt(RectView()); }

  // NOLINTBEGIN(bugprone-forwarding-reference-overload): they are constrained.
  /// From a `RectView`, `CircleView` or `ProxyView`, or a span of `Rect`, `Circle` or `Capsule`.
  template <class View>
  requires(is_source<View> && !detail::owns_elements<View>) ShapeView(View&& view) {
    adopt(std::forward<View>(view));
  }
  /// From a buffer, or a container of `Rect`, `Circle` or `Capsule`.
  template <class Array>
  requires(is_source<Array>&& detail::owns_elements<Array>)
      ShapeView(Array&& array GRAZE_LIFETIMEBOUND) {
    adopt(std::forward<Array>(array));
  }
  // NOLINTEND(bugprone-forwarding-reference-overload)

  [[nodiscard]] GRAZE_API static ShapeView rects(Column<float> min_x GRAZE_LIFETIMEBOUND,
                                                 Column<float> min_y GRAZE_LIFETIMEBOUND,
                                                 Column<float> max_x GRAZE_LIFETIMEBOUND,
                                                 Column<float> max_y GRAZE_LIFETIMEBOUND);
  /// Each is `Rect::from_xywh(x, y, w, h)`.
  [[nodiscard]] GRAZE_API static ShapeView rects_xywh(Column<float> x GRAZE_LIFETIMEBOUND,
                                                      Column<float> y GRAZE_LIFETIMEBOUND,
                                                      Column<float> w GRAZE_LIFETIMEBOUND,
                                                      Column<float> h GRAZE_LIFETIMEBOUND);
  /// Each has the edges `x ± half_w` and `y ± half_h`, rounded to float. A negative half is
  /// invalid.
  [[nodiscard]] GRAZE_API static ShapeView rects_centered(Column<float> x GRAZE_LIFETIMEBOUND,
                                                          Column<float> y GRAZE_LIFETIMEBOUND,
                                                          Column<float> half_w GRAZE_LIFETIMEBOUND,
                                                          Column<float> half_h GRAZE_LIFETIMEBOUND);
  [[nodiscard]] GRAZE_API static ShapeView circles(Column<float> x GRAZE_LIFETIMEBOUND,
                                                   Column<float> y GRAZE_LIFETIMEBOUND,
                                                   Column<float> radius GRAZE_LIFETIMEBOUND);
  /// Each is `table[which]` at (x, y). A `which` out of range overlaps nothing.
  [[nodiscard]] GRAZE_API static ShapeView proxies(std::span<const Proxy> table GRAZE_LIFETIMEBOUND,
                                                   Column<std::uint32_t> which GRAZE_LIFETIMEBOUND,
                                                   Column<float> x GRAZE_LIFETIMEBOUND,
                                                   Column<float> y GRAZE_LIFETIMEBOUND);
  [[nodiscard]] GRAZE_API static ShapeView capsules(Column<float> a_x GRAZE_LIFETIMEBOUND,
                                                    Column<float> a_y GRAZE_LIFETIMEBOUND,
                                                    Column<float> b_x GRAZE_LIFETIMEBOUND,
                                                    Column<float> b_y GRAZE_LIFETIMEBOUND,
                                                    Column<float> radius GRAZE_LIFETIMEBOUND);
  /// Each is `table[which].at({x, y}, {cos, sin}, {scale_x, scale_y})`. A `which` out of range
  /// overlaps nothing.
  [[nodiscard]] GRAZE_API static ShapeView outlines(
      std::span<const Outline> table GRAZE_LIFETIMEBOUND,
      Column<std::uint32_t> which GRAZE_LIFETIMEBOUND, Column<float> x GRAZE_LIFETIMEBOUND,
      Column<float> y GRAZE_LIFETIMEBOUND, Column<float> cos GRAZE_LIFETIMEBOUND = 1.0F,
      Column<float> sin GRAZE_LIFETIMEBOUND = 0.0F,
      Column<float> scale_x GRAZE_LIFETIMEBOUND = 1.0F,
      Column<float> scale_y GRAZE_LIFETIMEBOUND = 1.0F);

  /// The same shapes, each with a word of layer bits. With `{}` all are on every layer.
  [[nodiscard]] GRAZE_API ShapeView
  with_layers(Column<std::uint32_t> layers GRAZE_LIFETIMEBOUND) const;
  /// `count` shapes from `first` on, numbered from 0. Throws if they reach past the end.
  [[nodiscard]] GRAZE_API ShapeView slice(std::size_t first, std::size_t count) const;

  [[nodiscard]] GRAZE_API std::size_t size() const noexcept;
  /// Throws `std::invalid_argument` unless `index < size()`.
  [[nodiscard]] GRAZE_API ShapeRef operator[](std::size_t index) const;

 private:
  friend struct Internals;

  struct Unset {};
  explicit ShapeView(Unset /*tag*/) noexcept {}

  GRAZE_API void adopt(const RectView& from);
  GRAZE_API void adopt(const CircleView& from);
  GRAZE_API void adopt(const ProxyView& from);
  GRAZE_API void adopt(std::span<const Rect> array);
  GRAZE_API void adopt(std::span<const Circle> array);
  GRAZE_API void adopt(std::span<const Capsule> array);

  /// The library's own description of the shapes, which calls read where it lies.
  alignas(void*) unsigned char internal_[21 * sizeof(void*)];
};

}  // namespace graze
