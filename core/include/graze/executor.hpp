#pragma once

#include <cstdint>

namespace graze {

/// Work that is cut into numbered parts. It is cheap to copy, and never throws.
class Job {
 public:
  void operator()(std::uint32_t number) const noexcept { call_(context_, number); }

 private:
  friend struct Internals;
  using Call = void (*)(void* context, std::uint32_t number) noexcept;
  Job(void* context, Call call) noexcept : context_(context), call_(call) {}

  void* context_;
  Call call_;
};

/// The game's job system. graze starts no thread of its own.
class Executor {
 public:
  using Job = graze::Job;

  virtual ~Executor() = default;

  /// Calls `job(0)` to `job(jobs - 1)`, once each, in any order and on any threads, and returns
  /// when all have. Jobs never wait for each other.
  virtual void run(std::uint32_t jobs, Job job) = 0;
};

}  // namespace graze
