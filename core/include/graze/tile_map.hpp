#pragma once

#include <graze/export.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <graze/geometry.hpp>
#include <graze/outline.hpp>
#include <graze/tiles.hpp>
#include <span>

namespace graze {

enum class Flips {
  none,
  /// The top four bits of a 4-byte cell are the flags of the Tiled editor, and no part of its
  /// value.
  tiled,
};

/// Tiles with a shape for each value. It reads the game's cells at every call, so they may change
/// freely. It points to the outlines and image sizes too: make it anew if one of those changes.
/// The `TileView` says which cells are empty.
class TileMap {
 public:
  /// `outlines[value]` is measured from the cell's min corner, in the world's units, and may stick
  /// out of the cell. A value with no entry, or an empty one, is the whole cell.
  ///
  /// Flips mirror an outline within its tile's image, which shares the cell's bottom left corner,
  /// as in Tiled. `image_sizes[value]` is in the world's units. A value with no entry, or with
  /// (0, 0), has an image as large as the cell.
  ///
  /// Throws `std::invalid_argument` for tiles that any call would refuse, and for any other image
  /// size that is not positive and finite.
  GRAZE_API TileMap(TileView tiles GRAZE_LIFETIMEBOUND,
                    std::span<const Outline> outlines GRAZE_LIFETIMEBOUND = {},
                    Flips flips = Flips::none, std::span<const Vec2> image_sizes = {});

  /// The shape of a cell, empty or not: a `Rect` or a `PlacedOutline`. Throws
  /// `std::invalid_argument` if there is no such cell.
  [[nodiscard]] GRAZE_API ShapeRef operator[](std::size_t index) const;

 private:
  friend struct Internals;
  friend class TargetsRef;

  /// Whole cells, which the call that takes them checks.
  struct Unchecked {};
  TileMap(const TileView& tiles, Unchecked /*tag*/) noexcept : description_{tiles} {}

  struct Description {
    TileView tiles;
    std::span<const Outline> outlines{};
    Flips flips = Flips::none;
    std::span<const Vec2> image_sizes{};
    /// How far outlines stick out of their cells: slightly, along x, along y, and along both.
    std::array<Vec2, 4> overhangs{};
    /// The values whose outlines stick out all lie in this range.
    std::uint32_t first_overhanging = 0, overhanging_count = 0;
  } description_;
};

}  // namespace graze
