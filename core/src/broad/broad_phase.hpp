#pragma once

// Chooses the way to all pairs of bounds. Each choice depends only on the input, never on the back
// end, the threads or earlier calls, so even the order of the candidates is the same everywhere.

#include "broad/bands.hpp"
#include "broad/box_tree.hpp"
#include "broad/cell_lookup.hpp"

namespace graze::core {

/// Holds only scratch memory.
class BroadPhase {
 public:
  static constexpr std::size_t most_small_rows = 256;

  /// Whether the search is so small that all are tested against all, and come out sorted.
  static bool is_small(const BoxSource& a, const BoxSource& b) {
    if (&a == &b) return a.size <= 96;
    return a.size + b.size <= most_small_rows && a.size * b.size <= 4096;
  }

  /// Hands the sink each pair once; within one source, with `a < b`. Returns false if it stopped at
  /// a limit.
  bool run(const PairSearch& search);

 private:
  Outcome search_tree(const PairSearch& search);

  CellLookup cells_;
  Bands bands_;
  BoxTree tree_;
};

}  // namespace graze::core
