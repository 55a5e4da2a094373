#pragma once

// A uniform grid, for many small shapes against far fewer: bullets against walls. The few are grown
// by the largest size among the many, and put into a slot of every cell that they then reach, as
// four bytes. So each of the many tests one cell, in one step. Gives up if the cells get too full.

#include <vector>

#include "pairs/candidate_writer.hpp"
#include "search/box_store.hpp"

namespace graze::core {

class CellLookup {
 public:
  static bool suits(const PairSearch& search);
  /// The most shapes that count as few beside this many.
  static std::size_t few_beside(std::size_t many) { return many < 64 ? 0 : (many - 64) / 3; }

  void provide_for(std::size_t many, std::size_t few, const Jobs& jobs);

  /// Candidates come in the order of the many, and then of the few.
  Outcome run(const PairSearch& search);

 private:
  class Filler;

  PackedStore loaded_;
  std::vector<simd::Slots> codes_, rows_;
  /// By cell: its next free slot, counted over all blocks.
  std::vector<std::uint32_t> next_;
  /// One per thread slot.
  std::vector<CandidateStore> candidates_;
};

}  // namespace graze::core
