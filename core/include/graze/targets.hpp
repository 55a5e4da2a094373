#pragma once

#include <graze/export.h>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <graze/shape_view.hpp>
#include <graze/tile_map.hpp>
#include <graze/tiles.hpp>
#include <type_traits>
#include <utility>
#include <variant>

namespace graze {

class Index;
class Level;

/// Anything that a shape can be tested against: whatever makes a `ShapeView`, a `TileView`, a
/// `TileMap`, an `Index` or a `Level`. All give the same answers for the same shapes. A view is
/// scanned in full, an index is searched, and tiles are read only where they matter. It owns
/// nothing.
class TargetsRef {
 public:
  /// No targets.
  TargetsRef() = default;
  TargetsRef(const Index& index GRAZE_LIFETIMEBOUND) noexcept : held_(&index) {}
  TargetsRef(const Level& level GRAZE_LIFETIMEBOUND) noexcept : held_(&level) {}
  TargetsRef(const TileMap& map) noexcept : held_(map) {}
  TargetsRef(const TileView& tiles) noexcept : held_(TileMap(tiles, TileMap::Unchecked())) {}

  // NOLINTBEGIN(bugprone-forwarding-reference-overload): they are constrained.
  template <detail::borrowing<ShapeView> View>
  TargetsRef(View&& view) : held_(std::in_place_type<ShapeView>, std::forward<View>(view)) {}
  template <detail::owning<ShapeView> Array>
  TargetsRef(Array&& array GRAZE_LIFETIMEBOUND)
      : held_(std::in_place_type<ShapeView>, std::forward<Array>(array)) {}
  // NOLINTEND(bugprone-forwarding-reference-overload)

 private:
  friend struct Internals;
  std::variant<ShapeView, TileMap, const Index*, const Level*> held_;
};

/// Which targets a call sees: those with a layer in the mask, less one that it may skip.
class Filter {
 public:
  /// Sees every target.
  constexpr Filter() noexcept = default;
  constexpr Filter(std::uint32_t mask) noexcept : mask_(mask) {}

  /// Leaves out the target with this index, if there is one, such as the query shape itself.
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

  std::uint32_t mask_ = all_layers;
  std::uint32_t skipped_ = no_index;
};

/// A parameter for a length, such as a range. It takes a float or a signed integer. An unsigned
/// number or an enum does not compile, as that is most likely a mask in the wrong place.
struct Distance {
  constexpr Distance(float length) noexcept : value(length) {}
  template <class Mask>
  requires std::is_unsigned_v<Mask> || std::is_enum_v<Mask> Distance(Mask mask)
  = delete;

  float value;
};

}  // namespace graze
