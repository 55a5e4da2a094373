#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "base/work.hpp"
#include "search/box_source.hpp"

namespace graze::core {

enum class Outcome : std::uint8_t { complete, over_limit, gave_up };

/// A kernel returns, so that the sink can run, once it has found this many candidates.
inline constexpr std::size_t candidate_batch = 1024;

/// The candidates of all jobs so far.
struct Totals {
  std::atomic<std::uint64_t> accepted{0}, rejected{0};
};

/// Passes one job's candidates to the sink, and tracks the job's limits and work budget.
class CandidateWriter {
 public:
  /// `shared` is null if there is only one job.
  CandidateWriter(const PairSearch& search, std::size_t slot, Totals* shared)
      : search_(search), slot_(slot), shared_(shared) {}

  std::size_t slot() const { return slot_; }
  CandidateSink& sink() const { return search_.sink; }

  /// Returns false once the search is over its limits.
  bool take(simd::Candidates candidates, std::size_t size, Tested tested) {
    const std::size_t kept = search_.sink.take(slot_, candidates, size, tested);
    work.steps += size;
    Limits all{accepted_ += kept, rejected_ += size - kept};
    if (shared_ != nullptr) all = {shared_->accepted += kept, shared_->rejected += size - kept};
    return all.accepted <= search_.limits.accepted && all.rejected <= search_.limits.rejected;
  }

  /// Adds the BVH's estimated cost for the boxes just finished to the budget.
  void earn(std::uint64_t work_done) { earned_ += work_done; }
  void spend(std::uint64_t blocks) {
    spent_ += blocks;
    work.steps += blocks;
  }

  /// How many more blocks the job may read before a BVH would be faster, and the job gives up.
  /// Accepted candidates add to the budget, and rejected ones use it up.
  std::size_t budget() const {
    const std::uint64_t allowed = search_.rows() / 2 + earned_ + accepted_;
    const std::uint64_t left = allowed - std::min(allowed, spent_ + rejected_);
    return static_cast<std::size_t>(std::min<std::uint64_t>(left, 1U << 30U));
  }

 private:
  const PairSearch& search_;
  std::size_t slot_;
  Totals* shared_;
  std::uint64_t accepted_ = 0, rejected_ = 0, earned_ = 0, spent_ = 0;
};

/// Restarts the sink, and runs `body(job, writer)` for each job. The outcome and the sink's
/// contents are as if the jobs ran in order, stopping at the first that is not complete.
Outcome run_jobs(const PairSearch& search, std::size_t jobs,
                 FunctionRef<Outcome(std::size_t job, CandidateWriter& writer)> body);

}  // namespace graze::core
