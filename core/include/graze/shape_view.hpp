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
  struct Unset {
    explicit Unset() = default;
  };

 public:
  /// For the library, which alone can name the tag.
  explicit ShapeView(Unset /*tag*/) noexcept {}

  /// No shapes.
  ShapeView() { adopt(RectView()); }

  /// From a `RectView`, `CircleView` or `ProxyView`, a buffer, or an array of `Rect`, `Circle` or
  /// `Capsule`.
  template <class Shapes>
  requires(!std::same_as<std::remove_cvref_t<Shapes>, ShapeView> &&
           (std::convertible_to<Shapes, AnyView> ||
            std::convertible_to<Shapes, std::span<const Rect>> ||
            std::convertible_to<Shapes, std::span<const Circle>> ||
            std::convertible_to<Shapes, std::span<const Capsule>>))
      ShapeView(Shapes&& shapes) {  // NOLINT(bugprone-forwarding-reference-overload)
    if constexpr (std::convertible_to<Shapes, AnyView>) {
      adopt_any(std::forward<Shapes>(shapes));
    } else {
      adopt_array(std::forward<Shapes>(shapes));
    }
  }

  [[nodiscard]] GRAZE_API static ShapeView rects(const Column<float>& min_x,
                                                 const Column<float>& min_y,
                                                 const Column<float>& max_x,
                                                 const Column<float>& max_y);
  /// Each is `Rect::from_xywh(x, y, w, h)`.
  [[nodiscard]] GRAZE_API static ShapeView rects_xywh(const Column<float>& x,
                                                      const Column<float>& y,
                                                      const Column<float>& w,
                                                      const Column<float>& h);
  /// Each has the edges `x ± half_w` and `y ± half_h`, rounded to float. A negative half is
  /// invalid.
  [[nodiscard]] GRAZE_API static ShapeView rects_centered(const Column<float>& x,
                                                          const Column<float>& y,
                                                          const Column<float>& half_w,
                                                          const Column<float>& half_h);
  [[nodiscard]] GRAZE_API static ShapeView circles(const Column<float>& x, const Column<float>& y,
                                                   const Column<float>& radius);
  /// Each is `table[which]` at (x, y). A `which` out of range overlaps nothing.
  [[nodiscard]] GRAZE_API static ShapeView proxies(std::span<const Proxy> table,
                                                   const Column<std::uint32_t>& which,
                                                   const Column<float>& x, const Column<float>& y);
  [[nodiscard]] GRAZE_API static ShapeView capsules(const Column<float>& a_x,
                                                    const Column<float>& a_y,
                                                    const Column<float>& b_x,
                                                    const Column<float>& b_y,
                                                    const Column<float>& radius);
  /// Each is `table[which].at({x, y}, {cos, sin}, {scale_x, scale_y})`. A `which` out of range
  /// overlaps nothing.
  [[nodiscard]] GRAZE_API static ShapeView outlines(
      std::span<const Outline> table, const Column<std::uint32_t>& which, const Column<float>& x,
      const Column<float>& y, const Column<float>& cos = 1.0F, const Column<float>& sin = 0.0F,
      const Column<float>& scale_x = 1.0F, const Column<float>& scale_y = 1.0F);

  /// The same shapes, each with a word of layer bits. With `{}` all are on every layer.
  [[nodiscard]] GRAZE_API ShapeView with_layers(const Column<std::uint32_t>& layers) const;
  /// `count` shapes from `first` on, numbered from 0. Throws if they reach past the end.
  [[nodiscard]] GRAZE_API ShapeView slice(std::size_t first, std::size_t count) const;

  [[nodiscard]] GRAZE_API std::size_t size() const noexcept;
  /// Throws `std::invalid_argument` unless `index < size()`.
  [[nodiscard]] GRAZE_API ShapeRef operator[](std::size_t index) const;

 private:
  friend struct Internals;

  void adopt_any(const AnyView& view) {
    std::visit([this](const auto& typed) { this->adopt(typed); }, view);
  }
  GRAZE_API void adopt(const RectView& view);
  GRAZE_API void adopt(const CircleView& view);
  GRAZE_API void adopt(const ProxyView& view);
  GRAZE_API void adopt_array(std::span<const Rect> array);
  GRAZE_API void adopt_array(std::span<const Circle> array);
  GRAZE_API void adopt_array(std::span<const Capsule> array);

  /// The library's own description of the shapes, which calls read where it lies.
  alignas(void*) unsigned char lowered_[21 * sizeof(void*)];
};

}  // namespace graze
