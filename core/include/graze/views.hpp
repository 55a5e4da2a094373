#pragma once

// Plain views, with one array per coordinate. They own nothing, and pass as a `ShapeView`, which
// checks their lengths.
//
// `layers` is optional: one word of bits per shape. A call with a `mask` sees the shapes whose
// word shares a bit with it. Without the column, every shape is on every layer.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <graze/proxy.hpp>
#include <span>

namespace graze {

/// The most shapes in one view, and the most cells in a `TileView`.
inline constexpr std::size_t max_shapes = std::size_t{1} << 28U;
/// The mask that sees every layer.
inline constexpr std::uint32_t all_layers = 0xFFFFFFFFU;
/// Stands for "no shape" in an array of indices.
inline constexpr std::uint32_t no_index = 0xFFFFFFFFU;

struct RectView {
  std::span<const float> min_x, min_y, max_x, max_y;
  std::span<const std::uint32_t> layers{};

  [[nodiscard]] std::size_t size() const noexcept { return min_x.size(); }
  /// Not range-checked.
  [[nodiscard]] Rect operator[](std::size_t i) const noexcept {
    return {{min_x[i], min_y[i]}, {max_x[i], max_y[i]}};
  }
};

/// The radii of a `CircleView`: an array, or one float for all.
class Radii {
 public:
  Radii() = default;
  Radii(float for_all) noexcept : for_all_(for_all), shared_(true) {}
  template <class Array>
  requires std::convertible_to<const Array&, std::span<const float>> Radii(const Array& each)
  noexcept : each_(each) {}

  /// Not range-checked.
  [[nodiscard]] float operator[](std::size_t i) const noexcept {
    return shared_ ? for_all_ : each_[i];
  }

 private:
  friend class ShapeView;
  friend struct Internals;
  std::span<const float> each_;
  float for_all_ = 0;
  bool shared_ = false;
};

struct CircleView {
  std::span<const float> x, y;
  Radii radius;
  std::span<const std::uint32_t> layers{};

  [[nodiscard]] std::size_t size() const noexcept { return x.size(); }
  /// Not range-checked.
  [[nodiscard]] Circle operator[](std::size_t i) const noexcept {
    return {{x[i], y[i]}, radius[i]};
  }
};

/// Shape `i` is `proxies[which[i]]` at (x[i], y[i]). A `which` out of range overlaps nothing.
struct ProxyView {
  std::span<const Proxy> proxies;
  std::span<const std::uint32_t> which;
  std::span<const float> x, y;
  std::span<const std::uint32_t> layers{};

  [[nodiscard]] std::size_t size() const noexcept { return which.size(); }
  /// `i` is not range-checked.
  [[nodiscard]] PlacedProxy operator[](std::size_t i) const noexcept {
    return {which[i] < proxies.size() ? &proxies[which[i]] : nullptr, {x[i], y[i]}};
  }
};

}  // namespace graze
