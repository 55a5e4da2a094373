#pragma once

// All pairs among boxes that fit the cache: sweep and prune (Baraff, 1992) within strips.
//
// One counting sort orders the boxes by strip, and within each by the cell of their left edge. Each
// is then tested in lanes against its successors, up to the cell of its right edge. A pair meets in
// the first strip that holds both, as in any later one both are copies.
//
// Boxes that are too many, or that crowd into a few cells, are first cut into bands. Each band then
// gets a grid over its own range.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "broad/box_store.hpp"
#include "broad/filing.hpp"
#include "broad/outlet.hpp"

namespace graze::core {

/// Holds one job's scratch memory.
class Strips {
 public:
  /// How many boxes a band should have, and how many are swept without another cut.
  static constexpr std::size_t usual_band = 4096;
  static constexpr std::size_t largest_band = 24'000;

  /// Where to put `rows` bounds for the next call. The room is at least for `usual_rows`, so that a
  /// scene that changes need not allocate.
  simd::Records provide_rows(std::size_t rows, std::size_t usual_rows);

  /// Writes them band after band, with at most as many copies. Returns where each band ends, or
  /// null if there are more.
  const std::uint32_t* cut(const simd::Kernels& kernel, Bound bound, std::size_t size,
                           const simd::Grid& bands, simd::Records to);

  Outcome sweep(const simd::Kernels& kernel, Bound bound, std::size_t size, Outlet& outlet);

 private:
  class Pass;

  RecordStore stack_store_, spare_;
  /// The bands that wait, with the next one on top.
  simd::Records stack_{};
  std::size_t capacity_ = 0;
  std::vector<std::uint32_t> band_ends_;
  Filing filing_;
  BoxStore sorted_;
  CandidateStore candidates_;
};

}  // namespace graze::core
