#pragma once

// Counts what searches do, so that tests can check how their cost grows without reading a clock.
// No result depends on it.

#include <cstdint>

namespace graze::core {

enum class PairStrategy { none, all, cells, strips, tree, partner_search, memory };

struct Work {
  /// The strategy that gave the result of the latest `PairFinder::find`.
  PairStrategy pair_strategy = PairStrategy::none;
  /// Cells and blocks of 16 boxes read, plus pairs of shapes or parts tested.
  std::uint64_t steps = 0;
  /// Pairs with a capsule or an outline that the kernels left to scalar code.
  std::uint64_t undecided = 0;
};

/// This thread's total.
inline thread_local Work work;

}  // namespace graze::core
