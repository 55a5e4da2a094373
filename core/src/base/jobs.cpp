#include "base/jobs.hpp"

#include <atomic>
#include <exception>

#include "base/internals.hpp"

namespace graze::core {

namespace {

struct Batch {
  Jobs::Body body;
  std::atomic<bool> failed{false};
  std::exception_ptr failure{};

  static void run(void* context, std::uint32_t job) noexcept {
    Batch& batch = *static_cast<Batch*>(context);
    try {
      if (!batch.failed) batch.body(job, job);
    } catch (...) {
      if (!batch.failed.exchange(true)) batch.failure = std::current_exception();
    }
  }
};

}  // namespace

void Jobs::run(std::size_t jobs, Body body) const {
  if (slots_for(jobs) <= 1) {
    for (std::size_t job = 0; job < jobs; ++job) body(job, 0);
    return;
  }
  Batch batch{body};
  executor_->run(static_cast<std::uint32_t>(jobs),
                 Internals::make<Job>(static_cast<void*>(&batch), &Batch::run));
  if (batch.failure) std::rethrow_exception(batch.failure);
}

}  // namespace graze::core
