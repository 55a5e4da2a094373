#pragma once

#include <graze/export.h>

#include <cstddef>
#include <cstdint>
#include <graze/shapes.hpp>
#include <iterator>
#include <span>
#include <type_traits>
#include <utility>

namespace graze {

/// The game's tile array: any contiguous array of integers or enums of 1, 2 or 4 bytes. A cell of
/// -1 is empty, if its type is signed or has 4 bytes. All other values are read as unsigned.
class TileCells {
 public:
  TileCells() = default;
  template <class Array,
            class Cell = std::remove_cvref_t<decltype(*std::data(std::declval<const Array&>()))>>
  requires(sizeof(Cell) <= 4 && (std::is_integral_v<Cell> || std::is_enum_v<Cell>))
      TileCells(const Array& cells)
  noexcept
      : data_(std::data(cells)),
        size_(std::size(cells)),
        cell_bytes_(sizeof(Cell)),
        signed_(is_signed<Cell>()) {}

  [[nodiscard]] std::size_t size() const noexcept { return size_; }

 private:
  friend struct Internals;

  /// `char` counts as unsigned on every platform.
  template <class Cell>
  static constexpr bool is_signed() {
    if constexpr (std::is_enum_v<Cell>) {
      return is_signed<std::underlying_type_t<Cell>>();
    } else {
      return std::is_signed_v<Cell> && !std::is_same_v<Cell, char>;
    }
  }

  [[maybe_unused]] const void* data_ = nullptr;
  std::size_t size_ = 0;
  [[maybe_unused]] std::uint8_t cell_bytes_ = 1;
  [[maybe_unused]] bool signed_ = false;
};

/// A grid of rects over the game's tile array, stored row after row. A tile's index is its place
/// in `cells`. Neighbours share their edges exactly. A call throws `std::invalid_argument` if the
/// cells are not whole rows, the origin is not finite, or a tile's size is zero or not finite.
struct TileView {
  TileCells cells;
  /// Cells in a row.
  std::size_t columns = 0;
  /// A negative height lays rows towards -y: for a y-up world whose map is stored top row first.
  Vec2 tile_size{1, 1};
  /// The outer corner of the first cell.
  Vec2 origin{0, 0};
  /// The layer bits of each cell *value*; values past its end are empty. Without it, 0 is empty
  /// and every other value is on every layer. -1 is empty either way.
  std::span<const std::uint32_t> layers{};
};

/// The rect of a cell, empty or not. Throws `std::invalid_argument` if there is no such cell.
[[nodiscard]] GRAZE_API Rect tile_rect(const TileView& tiles, std::size_t index);

}  // namespace graze
