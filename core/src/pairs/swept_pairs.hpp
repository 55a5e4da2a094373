#pragma once

#include <graze/pairs.hpp>
#include <vector>

#include "pairs/broad_phase.hpp"
#include "pairs/pair_job.hpp"
#include "pairs/swept_search.hpp"
#include "search/lists.hpp"

namespace graze::core {

/// `PairFinder::find_swept`, and its scratch memory. Both views of the job must have moves.
class SweptPairs {
 public:
  Status find(BroadPhase& broad_phase, const PairJob& given, std::vector<SweptPair>& pairs,
              const PairOptions& options);

 private:
  void sort(const PairJob& job, std::vector<SweptPair>& pairs);

  Lists<SweptPair> lists_;
  Buckets buckets_;
  std::vector<SweptPair> spare_;
  SweptSearch search_;
};

}  // namespace graze::core
