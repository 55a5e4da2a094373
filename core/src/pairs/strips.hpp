#pragma once

// All pairs among boxes that fit the cache: sweep and prune (Baraff, 1992) within strips.
//
// One counting sort orders the boxes by strip, then by the cell of their left edge. Each box is
// tested in lanes against its successors, up to the cell of its right edge. A pair is reported only
// in the first strip that holds both boxes, as in any later strip both are copies.
//
// Too many boxes, or boxes that crowd a few cells, are first cut into bands with a grid each.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "pairs/candidate_writer.hpp"
#include "pairs/grid_binner.hpp"
#include "search/box_store.hpp"

namespace graze::core {

/// Holds one job's scratch memory.
class Strips {
 public:
  /// The number of boxes that a band aims at, and the most that are swept without another cut.
  static constexpr std::size_t usual_band = 4096;
  static constexpr std::size_t largest_band = 24'000;

  /// Where to put `rows` bounds for the next `cut` or `sweep`. Reserves for at least `usual_rows`,
  /// so that a changing scene need not allocate.
  simd::PackedBounds provide_rows(std::size_t rows, std::size_t usual_rows);

  /// Writes the provided bounds to `to`, sorted by band. Returns where each band ends, or null if
  /// that takes more than `size` copies.
  const std::uint32_t* cut(Kernels kernel, Bound bound, std::size_t size, const simd::Grid& bands,
                           simd::PackedBounds to);

  Outcome sweep(Kernels kernel, Bound bound, std::size_t size, CandidateWriter& writer);

 private:
  class Pass;

  PackedStore stack_store_, spare_;
  /// The pending bands, with the next one on top.
  simd::PackedBounds stack_{};
  std::size_t capacity_ = 0;
  std::vector<std::uint32_t> band_ends_;
  GridBinner binner_;
  BoxStore sorted_;
  CandidateStore candidates_;
};

}  // namespace graze::core
