#include "pairs/candidate_writer.hpp"

namespace graze::core {

Outcome run_jobs(const PairSearch& search, std::size_t jobs,
                 FunctionRef<Outcome(std::size_t job, CandidateWriter& writer)> body) {
  if (search.jobs.slots_for(jobs) > 1) {
    Totals totals;
    std::atomic<bool> over_limit{false};
    std::atomic<std::size_t> gave_up{jobs};
    search.sink.restart(jobs);
    search.jobs.run(jobs, [&](std::size_t job, std::size_t slot) {
      // An earlier job must still run, as it might have reached a limit first.
      if (over_limit || gave_up < job) return;
      CandidateWriter writer(search, slot, &totals);
      const Outcome outcome = body(job, writer);
      if (outcome == Outcome::over_limit) over_limit = true;
      if (outcome == Outcome::gave_up) gave_up = job;
    });
    // Which pairs come before a limit depends on the order, so that case is run again in order.
    if (!over_limit) return gave_up < jobs ? Outcome::gave_up : Outcome::complete;
  }
  Totals totals;
  search.sink.restart(1);
  for (std::size_t job = 0; job < jobs; ++job) {
    CandidateWriter writer(search, 0, jobs > 1 ? &totals : nullptr);
    if (const Outcome outcome = body(job, writer); outcome != Outcome::complete) return outcome;
  }
  return Outcome::complete;
}

}  // namespace graze::core
