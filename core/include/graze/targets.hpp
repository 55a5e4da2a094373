#pragma once

#include <graze/export.h>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <graze/shape_view.hpp>
#include <graze/tile_map.hpp>
#include <graze/tiles.hpp>
#include <graze/views.hpp>
#include <type_traits>
#include <utility>
#include <variant>

namespace graze {

class Index;

/// Holds a plain view, a `TileView` or an `Index`, for a game that wants to tell them apart.
using Targets =
    std::variant<RectView, CircleView, ProxyView, TileView, std::reference_wrapper<const Index>>;

/// A parameter that takes anything a shape can be tested against: whatever makes a `ShapeView`, a
/// `TileView`, a `TileMap` or an `Index`. All give the same answers for the same shapes. A view is
/// scanned in full, an index is searched, and tiles are read only where they matter.
class TargetsRef {
 public:
  /// No targets.
  TargetsRef() = default;
  /// The index must outlive this.
  TargetsRef(const Index& index) noexcept : targets_(&index) {}
  TargetsRef(const TileMap& map) noexcept : targets_(map) {}

  template <class T>
  requires(!std::same_as<std::remove_cvref_t<T>, TargetsRef> &&
           (std::convertible_to<T, Targets> || std::convertible_to<T, ShapeView>))
      TargetsRef(T&& targets)  // NOLINT(bugprone-forwarding-reference-overload)
      : targets_(held(std::forward<T>(targets))) {}

 private:
  friend struct Internals;
  using Held = std::variant<RectView, CircleView, ShapeView, TileView, TileMap, const Index*>;

  template <class T>
  static Held held(T&& targets) {
    if constexpr (std::convertible_to<T, Targets>) {
      return held_alternative(std::forward<T>(targets));
    } else {
      return Held(std::in_place_type<ShapeView>, std::forward<T>(targets));
    }
  }

  static Held held_alternative(const Targets& targets) {
    if (const auto* rects = std::get_if<RectView>(&targets)) return *rects;
    if (const auto* circles = std::get_if<CircleView>(&targets)) return *circles;
    if (const auto* tiles = std::get_if<TileView>(&targets))
      return Held(std::in_place_type<TileView>, *tiles);
    if (const auto* proxies = std::get_if<ProxyView>(&targets))
      return Held(std::in_place_type<ShapeView>, *proxies);
    return &std::get_if<std::reference_wrapper<const Index>>(&targets)->get();
  }

  Held targets_;
};

/// Which targets a call sees: those with a layer in the mask, less one that it may skip.
class Filter {
 public:
  /// The mask 0, which sees nothing.
  constexpr Filter() noexcept = default;
  constexpr Filter(std::uint32_t mask) noexcept : mask_(mask) {}
  template <class Mask>
  requires(!std::is_scalar_v<std::remove_cvref_t<Mask>> && std::convertible_to<Mask, std::uint32_t>)
      // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): it is constrained.
      constexpr Filter(Mask&& mask)
      : mask_(std::forward<Mask>(mask)) {}

  /// Leaves out the target with this index, if there is one: the shape that asks, say.
  [[nodiscard]] static constexpr Filter skipping(std::size_t index,
                                                 std::uint32_t mask = all_layers) noexcept {
    return {mask, index < max_shapes ? static_cast<std::uint32_t>(index) : no_index};
  }

  /// For the `_each` calls: shape or point `i` leaves out target `i`. Other calls throw
  /// `std::invalid_argument`.
  [[nodiscard]] static constexpr Filter skipping_self(std::uint32_t mask = all_layers) noexcept {
    return {mask, self};
  }

 private:
  friend struct Internals;
  static constexpr std::uint32_t self = no_index - 1;

  constexpr Filter(std::uint32_t mask, std::uint32_t skipped) noexcept
      : mask_(mask), skipped_(skipped) {}

  std::uint32_t mask_ = 0;
  std::uint32_t skipped_ = no_index;
};

}  // namespace graze
