#pragma once

// Finds all pairs of overlapping bounds, by brute force, a uniform grid, sweep and prune, or a BVH.
// The choice depends only on the input, never on the back end, the threads or earlier calls, so
// even the order of the candidates is the same everywhere.

#include "bvh/bvh.hpp"
#include "pairs/bands.hpp"
#include "pairs/cell_lookup.hpp"

namespace graze::core {

/// Holds only scratch memory.
class BroadPhase {
 public:
  static constexpr std::size_t most_small_rows = 256;

  /// Whether the search is small enough for brute force, whose candidates come out sorted.
  static bool is_small(const BoxSource& a, const BoxSource& b) {
    if (&a == &b) return a.size <= 96;
    return a.size + b.size <= most_small_rows && a.size * b.size <= 4096;
  }

  /// Hands the sink each pair once; within one source, with `a < b`. Returns false if it stopped at
  /// a limit.
  bool run(const PairSearch& search);
  /// Whether the latest search gave its candidates sorted.
  bool was_sorted() const { return sorted_; }

  /// Makes room for searches between this many shapes and few others.
  void provide_for_few(std::size_t many, const Jobs& jobs) {
    cells_.provide_for(many, CellLookup::few_beside(many), jobs);
  }

 private:
  Outcome search_tree(const PairSearch& search);

  CellLookup cells_;
  Bands bands_;
  Bvh tree_;
  bool sorted_ = false;
};

}  // namespace graze::core
