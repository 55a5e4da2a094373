#pragma once

// Chooses grids from a sample of the bounds. The choice affects the speed and the order of the
// candidates, never the set of them.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "search/box_source.hpp"

namespace graze::core {

/// The same axis with a quarter of the cells.
inline simd::GridAxis coarser(const simd::GridAxis& grid_axis) {
  return {grid_axis.half_origin, grid_axis.cells_per_half / 4, (grid_axis.cells + 3) / 4};
}

class GridEstimator {
 public:
  static constexpr std::size_t most_samples = 128;
  static constexpr std::size_t most_bands = 512;

  /// Samples up to `samples` of the `size` rows. Requires `size > 0`.
  GridEstimator(Bound bound, simd::PackedBounds packed, std::size_t size, std::size_t samples);

  /// Strips that are a few boxes high, with a cell or two for each of `count` boxes.
  simd::Grid strips(std::size_t count) const;

  /// At most `most` bands on the axis that separates the boxes best, or nothing if neither does.
  std::optional<simd::Grid> bands(std::size_t most) const;

  /// The axes of a `SlotGrid` of at most `most` cells, for `count` boxes that grow by this much.
  std::array<simd::GridAxis, 2> cells(std::size_t count, Vec2 growth, std::size_t most) const;

 private:
  struct Spread {
    /// The range of the boxes' min edges, without outliers.
    double low, extent;
    double mean_size;
    /// The share of the extent in which there seem to be boxes.
    double fill;

    simd::GridAxis grid_axis(double cells) const;
  };

  Spread spread_on(std::size_t axis) const;
  double crowding_in(std::size_t axis, const simd::GridAxis& bands) const;

  std::array<simd::PackedBound, most_samples> boxes_;
  std::array<std::uint32_t, most_samples> tags_;
  std::size_t size_;
  std::array<Spread, 2> spread_;
};

}  // namespace graze::core
