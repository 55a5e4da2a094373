#pragma once

#include <graze/pairs.hpp>
#include <vector>

#include "broad/broad_phase.hpp"
#include "queries/lists.hpp"
#include "queries/pair_job.hpp"

namespace graze::core {

/// `PairFinder::find_swept`, and its scratch memory. Both sides of the job have moves.
class SweptPairs {
 public:
  Status find(BroadPhase& broad_phase, const PairJob& job, std::vector<SweptPair>& pairs,
              const PairOptions& options);

 private:
  void sort(const PairJob& job, std::vector<SweptPair>& pairs);
  void search(const PairJob& job, const PairOptions& options, std::vector<SweptPair>& pairs);

  Lists<SweptPair> lists_;
  Buckets buckets_;
  std::vector<SweptPair> spare_;
  BoxTree tree_;
};

}  // namespace graze::core
