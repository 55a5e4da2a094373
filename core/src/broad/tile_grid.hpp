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

  explicit TileGrid(const TileView& tiles);

  std::size_t size() const { return tiles_.cells.size(); }
  Rect rect(std::size_t index) const;
  Rect rect(std::size_t column, std::size_t row) const { return rect({{column, 1}, {row, 1}}); }
  const GridAxis& axis(std::size_t which) const { return which == 0 ? columns_ : rows_; }

  bool seen(std::size_t index, std::uint32_t mask) const {
    const auto read = [&](auto cell) -> std::uint32_t {
      std::memcpy(&cell,
                  static_cast<const char*>(Internals::data(tiles_.cells)) + index * sizeof cell,
                  sizeof cell);
      return cell;
    };
    const std::size_t bytes = Internals::cell_bytes(tiles_.cells);
    const std::uint32_t value = bytes == 1   ? read(std::uint8_t{})
                                : bytes == 2 ? read(std::uint16_t{})
                                             : read(std::uint32_t{});
    if (tiles_.layers.empty()) return value != 0 && mask != 0;
    return value < tiles_.layers.size() && (tiles_.layers[value] & mask) != 0;
  }
  simd::TileCellsData cells(std::uint32_t mask) const;

  // These see the tiles in `mask`, and a tile's handle is its index.

  /// Visits those that may meet `box`, ascending.
  void visit_near(const Rect& box, std::uint32_t mask, simd::Visitor visitor) const;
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
  std::uint32_t first_in(const Region& region) const;
  template <class Visit>
  void for_each_seen(const Region& region, std::uint32_t mask, Visit visit) const;
  void descend(const Region& region, std::uint32_t mask, RankedSearch& search) const;

  TileView tiles_;
  GridAxis columns_{}, rows_{};
};

}  // namespace graze::core
