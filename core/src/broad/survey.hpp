#pragma once

// Lays out grids by a look at a few of the bounds. That steers the speed and the order of the
// candidates, and never which they are.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "broad/source.hpp"

namespace graze::core {

/// With a quarter of the cells.
inline simd::Ruler coarser(const simd::Ruler& ruler) {
  return {ruler.half_origin, ruler.cells_per_half / 4, (ruler.cells + 3) / 4};
}

class Survey {
 public:
  static constexpr std::size_t most_samples = 128;
  static constexpr std::size_t most_bands = 512;

  /// Looks at some of `size` rows, which is not 0.
  Survey(Bound bound, simd::Records records, std::size_t size, std::size_t samples);

  /// Strips that are a few boxes high, with a cell or two for each of `count` boxes.
  simd::Grid strips(std::size_t count) const;

  /// At most `parts` bands along whichever axis parts the boxes best, or nothing if neither does.
  std::optional<simd::Grid> bands(std::size_t parts) const;

  /// At most `most` cells that are about square, and no smaller than a box with this `growth`.
  simd::Grid cells(std::size_t most, simd::Record growth) const;

 private:
  struct Spread {
    /// Where the boxes begin, but for outliers.
    double low, extent;
    double mean_size;
    /// The share of the extent in which there seem to be boxes.
    double fill;

    simd::Ruler ruler(double cells) const;
  };

  Spread spread_on(std::size_t axis) const;
  double crowding_in(std::size_t axis, const simd::Ruler& bands) const;

  std::array<simd::Record, most_samples> boxes_;
  std::array<std::uint32_t, most_samples> tags_;
  std::size_t size_;
  std::array<Spread, 2> spread_;
};

}  // namespace graze::core
