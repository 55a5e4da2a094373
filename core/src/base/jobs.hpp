#pragma once

// Work is cut into jobs by the input alone, so that no result depends on the threads.

#include <algorithm>
#include <cstddef>
#include <graze/executor.hpp>

#include "base/callbacks.hpp"
#include "simd/data/boxes.hpp"

namespace graze::core {

inline constexpr std::size_t most_jobs = 32;

/// How many jobs this many shapes or pairs are worth.
inline std::size_t jobs_for(std::size_t items) {
  return std::clamp<std::size_t>(items / 8192, 1, most_jobs);
}

/// One job's share of `size` items.
inline simd::Range share_of(std::size_t job, std::size_t jobs, std::size_t size) {
  const auto start = [&](std::size_t j) { return size / jobs * j + std::min(j, size % jobs); };
  return {start(job), start(job + 1) - start(job)};
}

class Jobs {
 public:
  /// `body(job, slot)`. Jobs that may run at the same time have different slots for their scratch.
  using Body = FunctionRef<void(std::size_t job, std::size_t slot)>;

  explicit Jobs(Executor* executor = nullptr) : executor_(executor) {}

  std::size_t slots_for(std::size_t jobs) const { return executor_ != nullptr ? jobs : 1; }

  /// Throws what a job throws, once all have ended.
  void run(std::size_t jobs, Body body) const;

 private:
  Executor* executor_;
};

}  // namespace graze::core
