#pragma once

// Runs the broad phase into a list of pairs, and sorts that list.

#include <graze/pairs.hpp>
#include <vector>

#include "pairs/broad_phase.hpp"
#include "pairs/pair_job.hpp"
#include "search/lists.hpp"
#include "search/pair_sorter.hpp"

namespace graze::core {

/// Holds only scratch memory.
class PairLister {
 public:
  /// Moves the candidates that belong in the list to the front, and returns their count.
  using Keep = FunctionRef<std::size_t(simd::Candidates, std::size_t size, Tested)>;

  /// Starts a list in `pairs`, which `join` or `sort` must finish. False if it stopped at a limit.
  bool list(const PairJob& job, Limits limits, std::vector<Pair>& pairs);
  bool list(const PairJob& job, Limits limits, Keep keep, std::vector<Pair>& pairs);
  /// How many candidates the latest list was chosen from.
  std::size_t candidates() const { return candidates_; }

  /// These leave at most `most` pairs in the list.
  void join(const PairJob& job, std::size_t most) { lists.join(job.jobs, most); }
  void sort(const PairJob& job, std::vector<Pair>& pairs, std::size_t most);

  BroadPhase broad_phase;
  Lists<Pair> lists;
  PairSorter sorter;

 private:
  std::size_t candidates_ = 0;
};

}  // namespace graze::core
