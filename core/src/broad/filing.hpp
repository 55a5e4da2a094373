#pragma once

// Sorts bounds by their cell in a grid. One that reaches into several strips gets a copy in each.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "broad/buckets.hpp"
#include "broad/source.hpp"

namespace graze::core {

class Filing {
 public:
  struct Filed {
    /// The bounds and their copies.
    std::size_t entries;
    simd::Crowding crowding;
  };

  struct Sorted {
    simd::SortedBounds bounds;
    /// The rows that have far successors.
    std::span<const std::uint32_t> far;
  };

  enum class Copies : std::uint8_t {
    /// One per strip, flagged, in the first cell that it reaches there.
    per_strip,
    /// One per cell, without a flag.
    per_cell,
  };

  void provide_room(std::size_t entries, std::size_t cells);

  /// Appends the copies to `records`, and counts all by cell. Nothing if they would be more than
  /// `most`, for which `records` has room.
  std::optional<Filed> file(const simd::Kernels& kernel, Bound bound, simd::Records records,
                            std::size_t size, const simd::Grid& grid, Copies copies,
                            std::size_t most);

  // After `file`, one of these writes the entries in the order of their cells.

  void write(simd::Records from, std::size_t entries, simd::Records to);
  Sorted write(const simd::Kernels& kernel, simd::Records from, std::size_t entries,
               simd::BoxColumns to);

  /// After `write`, where each cell ends. A 0 stands before the first.
  const std::uint32_t* ends() { return buckets_.ends(); }

 private:
  std::size_t copy(simd::Records records, std::size_t size, std::size_t crossing,
                   std::uint32_t step, std::uint32_t flag, std::size_t most);
  const std::uint32_t* sort_rows(std::size_t entries);

  Buckets buckets_;
  std::vector<std::uint32_t> first_, last_, crossing_, more_;
};

}  // namespace graze::core
