#pragma once

// Google Benchmark does all the timing. Each workload is built, has its benchmarks registered and
// run in random turns, and is freed before the next, so only one is ever in memory.

#include <benchmark/benchmark.h>

#include <cstddef>
#include <functional>
#include <string>

namespace graze::bench {

struct Options {
  /// Fewer workloads and repetitions.
  bool quick = false;
  /// Comma-separated; if given, a contender runs only if its name contains one of the parts.
  std::string contenders;
  /// Print the workloads' names and run nothing.
  bool list = false;
  /// Where to save the run as JSON, if anywhere.
  std::string out;
};
Options& options();

/// Whether `options()` lets a contender run.
bool wanted(const std::string& contender);

/// 1000 and 1024 are both "1k".
std::string size_name(std::size_t size);

/// The name under which the report finds one way of doing a workload.
std::string benchmark_name(const std::string& workload, const std::string& contender);

/// If the filter picks `name`, `play` is called to build the workload, register its benchmarks and
/// call `run_registered`.
void add_workload(const std::string& name, std::function<void()> play);

/// Runs and reports the benchmarks registered since the last call.
void run_registered();

/// A workload of one benchmark that runs once, for what it counts rather than for its time.
void add_single_run(const std::string& name, const std::function<void(benchmark::State&)>& body);

/// A global `Suite` has its function called once the command line has been read.
class Suite {
 public:
  explicit Suite(void (*add_workloads)());
};

/// Plays the workloads that match `--benchmark_filter`. Throws if there is none.
void run_suites();

}  // namespace graze::bench
