#pragma once

// A contest is a workload with several ways of doing one job. Once their answers agree, each is
// registered with Google Benchmark.

#include <benchmark/benchmark.h>

#include <cstddef>
#include <functional>
#include <graze/backend.hpp>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "harness/answer.hpp"
#include "harness/runner.hpp"

namespace graze::bench {

class Contest {
 public:
  using ReadAnswer = std::function<Answer()>;

  explicit Contest(std::string name) : name_(std::move(name)) {}

  /// `step(call)` does the job once; `call` counts from 0 for each contender. `answer` sums up the
  /// last step. Contenders with the same `job` must give the same answers.
  template <class Step>
  void add(const std::string& name, Step step, const ReadAnswer& answer,
           const std::string& job = {}) {
    enter({name, repeated(step), answer, job, std::nullopt});
  }

  /// Adds a copy of `step` for each back end, as "graze BACKEND" followed by `variant`.
  template <class Step>
  void add_graze(Step step, const ReadAnswer& answer, const std::string& variant = {},
                 const std::string& job = {}) {
    enter_backends({variant, repeated(step), answer, job, std::nullopt});
  }

  /// Runs before each step, off the clock.
  void before_each(std::function<void(std::size_t call)> prepare) { prepare_ = std::move(prepare); }

  /// Has each repetition play a scene's whole cycle of this many frames, as a step that remembers
  /// costs more in some. Also notes each contender's worst frame. Requires `before_each`.
  void play_cycles(std::size_t frames) { cycle_ = frames; }

  /// For steps that use several threads.
  void use_wall_time() { wall_time_ = true; }

  /// Saves a fact about the workload beside the times.
  void note(const std::string& name, double value) { notes_[name] = value; }
  void remark(const std::string& text);

  /// Compares the answers, then has the contenders timed.
  void run();

  /// False once the contenders of any contest have disagreed.
  static bool all_agreed();

 private:
  using Steps = std::function<void(std::size_t first, std::size_t calls)>;

  struct Contender {
    std::string name;
    Steps steps;
    ReadAnswer answer;
    std::string job;
    std::optional<Backend> backend;
    std::size_t next_call = 0;
    /// A rough figure from the check, which only decides how many repetitions are affordable.
    double call_seconds = 0;
    /// By frame of a cycle: its least time, which leaves out the machine's own stalls.
    std::vector<double> frame_seconds{};
  };

  // The loop is compiled with the step, so that no indirect call is timed with each one.
  template <class Step>
  static Steps repeated(Step step) {
    return [step](std::size_t first, std::size_t calls) mutable {
      for (std::size_t call = first; call < first + calls; ++call) {
        step(call);
        benchmark::ClobberMemory();
      }
    };
  }

  void enter(const Contender& contender);
  void enter_backends(const Contender& pattern);
  void call_once(Contender& contender);
  std::optional<std::string> disagreement();
  void measure_frames(benchmark::State& state, Contender& contender);
  void measure(benchmark::State& state, Contender& contender);
  void register_contender(Contender& contender);

  std::string name_;
  std::vector<Contender> contenders_;
  std::function<void(std::size_t)> prepare_;
  benchmark::UserCounters notes_;
  std::string remarks_;
  std::size_t cycle_ = 0;
  bool wall_time_ = false;
};

/// Adds a contest. `play` builds the workload, adds the contenders and calls `run`.
void add_contest(const std::string& name, const std::function<void(Contest&)>& play);

}  // namespace graze::bench
