#pragma once

// Places a tile's outline in the world, given its cell and Tiled's flip flags.

#include <cstdint>
#include <graze/tile_map.hpp>
#include <span>

#include "shapes/outline.hpp"

namespace graze::core {

class TileOutlines {
 public:
  static constexpr std::uint32_t tiled_flags = 0xF0000000U;
  static constexpr std::uint32_t diagonal_flag = 0x20000000U;

  TileOutlines() = default;
  TileOutlines(std::span<const Outline> table, Flips flips, Vec2 tile_size,
               std::span<const Vec2> image_sizes)
      : table_(table),
        image_sizes_(image_sizes),
        flags_(flips == Flips::tiled ? tiled_flags : 0),
        tile_size_(tile_size) {}

  bool empty() const { return table_.empty(); }
  /// The bits of a cell that are no part of its value.
  std::uint32_t flags() const { return flags_; }

  /// Whether a cell that holds `word` has an outline, instead of filling its rect.
  bool has_outline(std::uint32_t word) const {
    const std::uint32_t value = word & ~flags_;
    return value < table_.size() && !data_of(&table_[value]).parts.empty();
  }
  PlacedOutline placed(std::uint32_t word, const Rect& cell) const;

  /// How far the shape of a cell that holds `word` may stick out on each axis, not counting the
  /// rounding of its position.
  Vec2 overhang(std::uint32_t word) const;
  /// 0 for no overhang. Otherwise 1, plus 1 if it is over a cell wide, plus 2 if over a cell high.
  /// Each class is searched by itself, so that a tall tile widens the search for no other.
  std::size_t class_of(Vec2 overhang) const {
    if (overhang.x == 0 && overhang.y == 0) return 0;
    return 1U + (overhang.x > cell_size().x ? 1U : 0U) + (overhang.y > cell_size().y ? 2U : 0U);
  }

 private:
  Vec2 cell_size() const { return {std::abs(tile_size_.x), std::abs(tile_size_.y)}; }
  /// The size of the rect within which flips mirror this value's outline.
  Vec2 image_size(std::size_t value) const {
    const bool given = flags_ != 0 && value < image_sizes_.size() && image_sizes_[value].x != 0;
    return given ? image_sizes_[value] : cell_size();
  }
  /// The unflipped image, measured from the cell's min corner as outlines are.
  Rect image_rect(Vec2 image) const;

  std::span<const Outline> table_;
  std::span<const Vec2> image_sizes_;
  std::uint32_t flags_ = 0;
  Vec2 tile_size_{1, 1};
};

}  // namespace graze::core
