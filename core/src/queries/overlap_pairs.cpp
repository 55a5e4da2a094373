#include "queries/overlap_pairs.hpp"

#include <algorithm>

namespace graze::core {

namespace {

class OverlapSink final : public CandidateSink {
 public:
  OverlapSink(const PairJob& job, Lists<Pair>& lists, std::vector<Pair>& pairs)
      : job_(job), lists_(lists), pairs_(pairs) {}

  void restart(std::size_t lists) override { lists_.restart(lists, pairs_); }

  std::size_t take(std::size_t list, simd::Candidates candidates, std::size_t size,
                   Tested tested) override {
    const std::size_t kept = job_.keep_pairs(candidates, size, tested);
    job_.kernel.finish_pairs(candidates, kept, lists_[list].append(kept));
    return kept;
  }

 private:
  const PairJob& job_;
  Lists<Pair>& lists_;
  std::vector<Pair>& pairs_;
};

}  // namespace

inline bool OverlapPairs::list(BroadPhase& broad_phase, const PairJob& job,
                               std::vector<Pair>& pairs, Limits limits) {
  OverlapSink sink(job, lists_, pairs);
  return broad_phase.run(job.search(sink, limits));
}

void OverlapPairs::sort(const PairJob& job, std::vector<Pair>& pairs, std::size_t most) {
  const auto lists = lists_.close(most);
  if (BroadPhase::is_small(job.a, job.b)) return;
  sorter_.sort(job.kernel, job.jobs, {lists, job.a.size, job.b.size}, pairs);
}

Status OverlapPairs::find(BroadPhase& broad_phase, const PairJob& job, std::vector<Pair>& pairs,
                          const PairOptions& options) {
  const std::size_t size = std::max(job.a.size, job.b.size);
  if (options.max_partners >= size) {
    const bool complete = list(broad_phase, job, pairs, {options.max_pairs, UINT64_MAX});
    if (options.order == Order::sorted) {
      sort(job, pairs, options.max_pairs);
    } else {
      lists_.join(job.jobs, options.max_pairs);
    }
    return complete ? Status::ok : Status::too_many_pairs;
  }

  const std::uint64_t few = std::uint64_t{sparse_crowd} * size;
  if (list(broad_phase, job, pairs, {few, few})) {
    sort(job, pairs, SIZE_MAX);
    cap_.thin(job, options.max_partners, pairs);
  } else {
    cap_.search(job, options.max_partners, options.max_pairs, pairs);
  }
  return cut_to(options.max_pairs, pairs);
}

}  // namespace graze::core
