#pragma once

// A contest is one Google Benchmark that times several ways of doing one job. Each iteration is a
// round in which every contender gets a short slice, so a slow spell of the machine hits them all.
// The counter "ns:NAME" is a contender's median CPU time per call.

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <graze/backend.hpp>
#include <optional>
#include <string>
#include <vector>

#include "harness/answer.hpp"

namespace graze::bench {

struct Options {
  /// Fewer workloads and rounds.
  bool quick = false;
  /// Comma-separated; if given, a contender runs only if its name contains one of the parts.
  std::string contenders;
};
Options& options();

/// Whether `options()` lets a contender run.
bool wanted(const std::string& contender);

/// The CPU time of this thread.
double cpu_seconds();

/// 1000 and 1024 are both "1k".
std::string size_name(std::size_t size);

class Contest {
 public:
  using ReadAnswer = std::function<Answer()>;

  explicit Contest(benchmark::State& state) : state_(state) {}

  /// `step(call)` does the job once; `call` counts from 0 for each contender. `answer` sums up the
  /// last step. Contenders with the same `job` must give the same answers.
  template <class Step>
  void add(const std::string& name, Step step, const ReadAnswer& answer,
           const std::string& job = {}) {
    enter({name, repeated(step), answer, job, std::nullopt});
  }

  /// Adds `step` once per back end, as "graze BACKEND" followed by `variant`.
  template <class Step>
  void add_graze(Step step, const ReadAnswer& answer, const std::string& variant = {},
                 const std::string& job = {}) {
    enter_backends({variant, repeated(step), answer, job, std::nullopt});
  }

  /// Runs before each step, off the clock.
  void before_each(std::function<void(std::size_t call)> prepare) { prepare_ = std::move(prepare); }

  /// Saves a fact about the workload beside the times.
  void note(const std::string& name, double value) { state_.counters[name] = value; }
  void remark(const std::string& text);

  /// Compares the answers, then times the contenders.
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
    std::size_t calls_per_slice = 1;
    double call_seconds = 0;
    double spent_seconds = 0;
    std::vector<double> samples{};
  };

  // The loop is compiled with the step, so that no indirect call is timed with each one.
  template <class Step>
  static Steps repeated(Step step) {
    return [step](std::size_t first, std::size_t calls) {
      for (std::size_t call = first; call < first + calls; ++call) {
        step(call);
        benchmark::ClobberMemory();
      }
    };
  }

  void enter(const Contender& contender);
  void enter_backends(const Contender& pattern);
  double time_calls(Contender& contender, std::size_t calls);
  bool answers_agree();
  void choose_slice(Contender& contender);
  void take_turn(Contender& contender);

  benchmark::State& state_;
  std::vector<Contender> contenders_;
  std::function<void(std::size_t)> prepare_;
  std::string remarks_;
};

/// Registers a contest. `play` builds the workload, adds the contenders and calls `run`.
void add_contest(const std::string& name, const std::function<void(Contest&)>& play);

/// A global `Suite` has its function called once the command line has been read.
class Suite {
 public:
  explicit Suite(void (*add_contests)());
  static void register_all();
};

}  // namespace graze::bench
