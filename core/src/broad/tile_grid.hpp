#pragma once

#include <cstddef>
#include <cstdint>
#include <graze/tiles.hpp>

#include "broad/rank.hpp"
#include "simd/data/search.hpp"

namespace graze::core {

/// A checked `TileView`, which can name the tiles near a box or along a path.
class TileGrid {
 public:
  explicit TileGrid(const TileView& tiles);

  std::size_t size() const { return tiles_.cells.size(); }
  Rect rect(std::size_t index) const;

  // These see the tiles in `mask`, and a tile's handle is its index.

  /// Visits those that may meet `box`, ascending.
  void visit_near(const Rect& box, std::uint32_t mask, simd::Visitor visitor) const;
  /// Visits those that the path may reach by the time `visitor.limit`.
  void visit_along(const simd::Path& path, std::uint32_t mask, simd::Visitor visitor) const;
  /// Halves the grid again and again, as if it were a tree.
  void search(std::uint32_t mask, RankedSearch search) const;

 private:
  /// The columns or the rows.
  struct GridAxis {
    double origin, step;
    std::size_t count;

    /// The extent of cell `i`, as the floats that it shares with its neighbours.
    simd::Interval cell(std::size_t i) const { return extent({i, 1}); }
    simd::Interval extent(simd::Range cells) const;
    /// The cells that may meet [low, high].
    simd::Range cells_over(double low, double high) const;
  };

  /// Some columns of some rows.
  struct Region {
    simd::Range columns, rows;
  };

  Rect rect(const Region& region) const;
  std::uint32_t first_in(const Region& region) const;
  template <class Visit>
  void for_each_seen(const Region& region, std::uint32_t mask, Visit visit) const;
  void descend(const Region& region, std::uint32_t mask, RankedSearch& search) const;
  bool seen(std::size_t index, std::uint32_t mask) const;

  TileView tiles_;
  GridAxis columns_{}, rows_{};
};

}  // namespace graze::core
