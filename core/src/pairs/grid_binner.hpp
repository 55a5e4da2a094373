#pragma once

// Counting sort of bounds by grid cell. A bound that spans several strips gets a copy in each.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/box_source.hpp"
#include "search/buckets.hpp"

namespace graze::core {

class GridBinner {
 public:
  struct Binned {
    /// The bounds and their copies.
    std::size_t entries;
    simd::Crowding crowding;
  };

  struct Sorted {
    simd::SortedBounds bounds;
    /// The rows that have far successors.
    std::span<const std::uint32_t> far;
  };

  void provide_room(std::size_t entries, std::size_t cells);

  /// Appends the copies to `packed`, which has room for `most` entries, and counts the entries per
  /// cell. Returns nothing if there would be more than `most`.
  std::optional<Binned> bin(Kernels kernel, Bound bound, simd::PackedBounds packed,
                            std::size_t size, const simd::Grid& grid, std::size_t most);

  // After `bin`, either `write` outputs the entries in the order of their cells.

  void write(simd::PackedBounds from, std::size_t entries, simd::PackedBounds to);
  Sorted write(Kernels kernel, simd::PackedBounds from, std::size_t entries, simd::BoxColumns to);

  /// After `write`, where each cell ends. `ends()[-1]` is 0.
  const std::uint32_t* ends() { return buckets_.ends(); }

 private:
  std::size_t copy(simd::PackedBounds packed, std::size_t size, std::size_t crossing,
                   std::uint32_t step, std::uint32_t flag, std::size_t most);
  const std::uint32_t* sort_rows(std::size_t entries);

  Buckets buckets_;
  std::vector<std::uint32_t> first_, last_, crossing_, more_;
};

}  // namespace graze::core
