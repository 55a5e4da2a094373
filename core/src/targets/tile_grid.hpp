#pragma once

#include <cstddef>
#include <cstdint>
#include <graze/tiles.hpp>

#include "simd/data.hpp"

namespace graze {

/// A checked `TileView`, which can name the tiles near a box or along a path.
class TileGrid {
 public:
  explicit TileGrid(const TileView& tiles);

  std::size_t size() const { return tiles_.cells.size(); }
  Rect rect(std::size_t index) const;

  /// Visits the tiles in `mask` that may meet `box`, ascending, until the limit is negative.
  void visit_near(const simd::Box& box, std::uint32_t mask, simd::Visitor visitor) const;
  /// Visits the tiles in `mask` that the path may reach by the time `visitor.limit`.
  void visit_along(const simd::Path& path, std::uint32_t mask, simd::Visitor visitor) const;

 private:
  /// The columns or the rows.
  struct Ruler {
    double origin, step;
    std::size_t count;

    /// The extent of cell `i`, as the floats that it shares with its neighbours.
    simd::Interval cell(std::size_t i) const;
    /// The cells that may meet [low, high].
    simd::Range cells_over(double low, double high) const;
  };

  bool seen(std::size_t index, std::uint32_t mask) const;

  TileView tiles_;
  Ruler columns_{}, rows_{};
};

}  // namespace graze
