#pragma once

// How a strategy's jobs reach the sink, and when they stop.

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "base/work.hpp"
#include "broad/source.hpp"

namespace graze::core {

enum class Outcome : std::uint8_t { complete, over_limit, gave_up };

/// Kernels stop for the sink once they have found this many candidates.
inline constexpr std::size_t candidate_batch = 1024;

/// The candidates of all jobs so far.
struct Totals {
  std::atomic<std::uint64_t> accepted{0}, rejected{0};
};

/// One job's way to the sink, and its account of work.
class Outlet {
 public:
  /// Without `shared` totals it is the only job.
  Outlet(const PairSearch& search, std::size_t slot, Totals* shared)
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

  /// Getting through a box earns about the work that the tree would spend on it.
  void earn(std::uint64_t work_done) { earned_ += work_done; }
  void spend(std::uint64_t blocks) {
    spent_ += blocks;
    work.steps += blocks;
  }

  /// How many more blocks the job may read before the tree would be faster. Pairs pay for work, and
  /// rejected candidates count as work.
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

/// Restarts the sink, and runs `body(job, outlet)` for each job. The outcome and the sink's
/// contents are those of running them in order until one is not complete.
Outcome run_jobs(const PairSearch& search, std::size_t jobs,
                 FunctionRef<Outcome(std::size_t job, Outlet& outlet)> body);

}  // namespace graze::core
