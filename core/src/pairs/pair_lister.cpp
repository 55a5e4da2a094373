#include "pairs/pair_lister.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace graze::core {

namespace {

class ListSink final : public CandidateSink {
 public:
  ListSink(Kernels kernel, PairLister::Keep keep, Lists<Pair>& lists, std::vector<Pair>& pairs)
      : kernel_(kernel), keep_(keep), lists_(lists), pairs_(pairs) {}

  void restart(std::size_t lists) override {
    lists_.restart(lists, pairs_);
    std::fill_n(seen_.begin(), count_ = lists, 0);
  }

  std::size_t take(std::size_t list, simd::Candidates candidates, std::size_t size,
                   Tested tested) override {
    seen_[list] += size;
    const std::size_t kept = keep_(candidates, size, tested);
    kernel_.pairs().finish_pairs(candidates, kept, lists_[list].append(kept));
    return kept;
  }

  std::size_t seen() const {
    return std::accumulate(seen_.data(), seen_.data() + count_, std::size_t{0});
  }

 private:
  Kernels kernel_;
  PairLister::Keep keep_;
  Lists<Pair>& lists_;
  std::vector<Pair>& pairs_;
  /// The candidates of each list.
  std::array<std::size_t, most_jobs> seen_;
  std::size_t count_ = 0;
};

}  // namespace

bool PairLister::list(const PairJob& job, Limits limits, Keep keep, std::vector<Pair>& pairs) {
  ListSink sink(job.kernel, keep, lists, pairs);
  const bool complete = broad_phase.run(job.search(sink, limits));
  candidates_ = sink.seen();
  return complete;
}

bool PairLister::list(const PairJob& job, Limits limits, std::vector<Pair>& pairs) {
  const auto overlapping = [&](simd::Candidates candidates, std::size_t size, Tested tested) {
    return job.keep_pairs(candidates, size, tested);
  };
  return list(job, limits, overlapping, pairs);
}

void PairLister::sort(const PairJob& job, std::vector<Pair>& pairs, std::size_t most) {
  if (broad_phase.was_sorted()) return join(job, most);
  const auto closed = lists.close(most);
  sorter.sort(job.kernel, job.jobs, {closed, job.a.size, job.b.size}, pairs);
}

}  // namespace graze::core
