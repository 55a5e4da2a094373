#pragma once

#include <graze/pairs.hpp>
#include <vector>

#include "broad/broad_phase.hpp"
#include "broad/pair_sorter.hpp"
#include "queries/lists.hpp"
#include "queries/partner_cap.hpp"

namespace graze::core {

/// `PairFinder::find`, and its scratch memory.
class OverlapPairs {
 public:
  Status find(BroadPhase& broad_phase, const PairJob& job, std::vector<Pair>& pairs,
              const PairOptions& options);

 private:
  bool list(BroadPhase& broad_phase, const PairJob& job, std::vector<Pair>& pairs, Limits limits);
  void sort(const PairJob& job, std::vector<Pair>& pairs, std::size_t most);

  Lists<Pair> lists_;
  PairSorter sorter_;
  PartnerCap cap_;
};

}  // namespace graze::core
