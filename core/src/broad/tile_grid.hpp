#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <graze/tiles.hpp>

#include "base/internals.hpp"
#include "broad/rank.hpp"
#include "simd/data/search.hpp"
#include "simd/data/tiles.hpp"

namespace graze::core {

/// A checked `TileView`, which can name the tiles near a box or along a path.
class TileGrid {
 public:
  /// The columns or the rows.
  struct GridAxis {
    double origin, step;
    std::size_t count;

    /// The extent of cell `i`, as the floats that it shares with its neighbours.
    simd::Interval cell(std::size_t i) const { return extent({i, 1}); }
    simd::Interval extent(simd::Range cells) const {
      const auto edge = [this](std::size_t i) {
        return static_cast<float>(origin + step * static_cast<std::int32_t>(i));
      };
      const float start = edge(cells.begin);
      const float end = edge(cells.begin + cells.size);
      return step > 0 ? simd::Interval{start, end} : simd::Interval{end, start};
    }
    /// The cells that may meet [low, high].
    simd::Range cells_over(double low, double high) const;
  };

  /// How the cells of a `TileMap` differ.
  struct Extras {
    /// The bits of a cell that are no part of its value.
    std::uint32_t flags;
    /// Whether what the cells hold is other than their rects, and how far it may reach out of them.
    bool shaped;
    float overhang;
  };

  explicit TileGrid(const TileView& tiles);
  TileGrid(const TileView& tiles, const Extras& extras);

  std::size_t size() const { return size_; }
  bool is_shaped() const { return shaped_; }
  float overhang() const { return overhang_; }
  Rect rect(std::size_t index) const;
  Rect rect(std::size_t column, std::size_t row) const { return rect({{column, 1}, {row, 1}}); }
  const GridAxis& axis(std::size_t which) const { return which == 0 ? columns_ : rows_; }

  std::uint32_t word(std::size_t index) const {
    const auto read = [&](auto cell) -> std::uint32_t {
      std::memcpy(&cell, static_cast<const char*>(cells_.first) + index * sizeof cell, sizeof cell);
      return cell;
    };
    return cells_.bytes == 1   ? read(std::uint8_t{})
           : cells_.bytes == 2 ? read(std::uint16_t{})
                               : read(std::uint32_t{});
  }
  bool seen(std::size_t index, std::uint32_t mask) const {
    const std::uint32_t value = word(index) & cells_.value_bits;
    return value <= cells_.last_value &&
           (cells_.layers[lesser(value, cells_.last_place)] & mask) != 0;
  }
  simd::TileCellsData cells(std::uint32_t mask) const;

  // These see the tiles in `mask`, and a tile's handle is its index.

  /// Visits those that may meet `box`, ascending.
  void visit_near(const Rect& given, std::uint32_t mask, simd::Visitor visitor) const;
  /// Visits those that the path may reach by the time `visitor.limit`.
  void visit_along(const simd::Path& path, std::uint32_t mask, simd::Visitor visitor) const;
  /// Halves the grid again and again, as if it were a tree.
  void search(std::uint32_t mask, RankedSearch search) const;

 private:
  /// Some columns of some rows.
  struct Region {
    simd::Range columns, rows;
  };

  Rect rect(const Region& region) const {
    const simd::Interval x = columns_.extent(region.columns);
    const simd::Interval y = rows_.extent(region.rows);
    return {{x.low, y.low}, {x.high, y.high}};
  }
  /// Holds all that the cells in the box hold, and the cells of all that the box meets.
  Rect with_overhang(const Rect& box) const;
  std::uint32_t first_in(const Region& region) const;
  template <class Visit>
  void for_each_seen(const Region& region, std::uint32_t mask, Visit visit) const;
  void descend(const Region& region, std::uint32_t mask, RankedSearch& search) const;

  std::size_t size_;
  simd::TileCellsData cells_;
  bool shaped_ = false;
  float overhang_ = 0;
  GridAxis columns_{}, rows_{};
};

}  // namespace graze::core
