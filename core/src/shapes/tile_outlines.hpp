#pragma once

// The outline of a tile, where its cell and its flips put it.

#include <cstdint>
#include <graze/tile_map.hpp>
#include <span>

#include "shapes/outline.hpp"

namespace graze::core {

class TileOutlines {
 public:
  static constexpr std::uint32_t tiled_flags = 0xF0000000U;

  TileOutlines() = default;
  TileOutlines(std::span<const Outline> table, Flips flips, Vec2 tile_size)
      : table_(table), flags_(flips == Flips::tiled ? tiled_flags : 0), tile_size_(tile_size) {}

  bool empty() const { return table_.empty(); }

  /// Whether a cell that holds this word is other than its whole rect.
  bool shapes(std::uint32_t word) const {
    const std::uint32_t value = word & ~flags_;
    return value < table_.size() && !data_of(&table_[value]).parts.empty();
  }
  PlacedOutline placed(std::uint32_t word, const Rect& cell) const;

  /// How far any of them may reach out of its cell, apart from the rounding of its place.
  float overhang() const;

 private:
  std::span<const Outline> table_;
  std::uint32_t flags_ = 0;
  Vec2 tile_size_{1, 1};
};

}  // namespace graze::core
