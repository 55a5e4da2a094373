#pragma once

// Counts what searches do, so that tests can check how their cost grows without reading a clock.
// No result depends on it.

#include <cstdint>

namespace graze::core {

enum class PairStrategy { none, all, cells, strips, tree, partner_search };

struct Work {
  /// The one that gave the result of the latest `PairFinder::find`.
  PairStrategy pair_strategy = PairStrategy::none;
  /// Cells and blocks of 16 boxes that were read, and pairs of shapes or parts that got a closer
  /// look.
  std::uint64_t steps = 0;
  /// Pairs with a kind that turns which lanes left to scalar code.
  std::uint64_t undecided = 0;
};

/// This thread's total.
inline thread_local Work work;

}  // namespace graze::core
