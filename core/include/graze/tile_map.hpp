#pragma once

#include <graze/export.h>

#include <cstddef>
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
/// freely. It points to the outlines too: make it anew if one of those changes.
///
/// A cell of -1 is empty, if its type is signed or has 4 bytes. Otherwise `TileView::layers` says
/// which values are.
class TileMap {
 public:
  /// `outlines[value]` is measured from the cell's min corner, in the world's units, and may stick
  /// out of the cell. A value with no entry, or an empty one, is the whole cell. Throws
  /// `std::invalid_argument` for tiles that any call would refuse.
  GRAZE_API TileMap(TileView tiles, std::span<const Outline> outlines = {},
                    Flips flips = Flips::none);

  /// The shape of a cell, empty or not: a `Rect` or a `PlacedOutline`. Throws
  /// `std::invalid_argument` if there is no such cell.
  [[nodiscard]] GRAZE_API ShapeRef operator[](std::size_t index) const;

 private:
  friend struct Internals;
  TileView tiles_;
  std::span<const Outline> outlines_;
  Flips flips_;
  /// How far any outline reaches out of its cell.
  float overhang_;
};

}  // namespace graze
