#include "harness/contest.hpp"

#include <algorithm>
#include <chrono>
#include <map>

#include "harness/heap.hpp"

namespace graze::bench {

namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t most_checked_calls = 64;
constexpr std::chrono::milliseconds longest_check{3};
constexpr double repetition_seconds = 0.002;
/// A call this long runs no faster for having the caches to itself beforehand.
constexpr double long_call_seconds = 0.015;

bool disagreed = false;

/// Fewer for a slow contender.
int repetitions(double call_seconds) {
  return static_cast<int>(options().quick ? std::clamp(0.05 / call_seconds, 1.0, 3.0)
                                          : std::clamp(0.25 / call_seconds, 3.0, 9.0));
}

double largest(const std::vector<double>& values) {
  return *std::max_element(values.begin(), values.end());
}

double least(const std::vector<double>& values) {
  return *std::min_element(values.begin(), values.end());
}

}  // namespace

void Contest::enter(const Contender& contender) {
  if (wanted(contender.name)) contenders_.push_back(contender);
}

void Contest::enter_backends(const Contender& pattern) {
  for (const Backend backend : available_backends()) {
    Contender contender = pattern;
    contender.name = std::string("graze ") + backend_name(backend);
    if (!pattern.name.empty()) contender.name += " " + pattern.name;
    contender.backend = backend;
    enter(contender);
  }
}

void Contest::remark(const std::string& text) {
  if (!remarks_.empty()) remarks_ += "; ";
  remarks_ += text;
}

void Contest::call_once(Contender& contender) {
  if (prepare_) prepare_(contender.next_call);
  contender.steps(contender.next_call++, 1);
}

std::optional<std::string> Contest::disagreement() {
  struct Given {
    Answer answer;
    std::string by;
  };
  std::map<std::pair<std::string, std::size_t>, Given> first_given;
  for (Contender& contender : contenders_) {
    if (contender.backend) set_backend(*contender.backend);
    const auto deadline = Clock::now() + longest_check;
    // A first frame allocates, so its time says little about the later ones.
    const auto is_cold = [&] {
      return cycle_ != 0 && contender.next_call < 2 && contender.call_seconds < 0.2;
    };
    do {
      const std::size_t call = contender.next_call;
      const auto start = Clock::now();
      call_once(contender);
      contender.call_seconds = std::chrono::duration<double>(Clock::now() - start).count();
      const Given given{contender.answer(), contender.name};
      const Given& expected = first_given.try_emplace({contender.job, call}, given).first->second;
      if (!agree(given.answer, expected.answer)) {
        return given.by + " (" + describe(given.answer) + ") and " + expected.by + " (" +
               describe(expected.answer) + ") disagree on call " + std::to_string(call);
      }
    } while (is_cold() || (contender.next_call < most_checked_calls && Clock::now() < deadline));
  }
  return std::nullopt;
}

// A workload that changes from call to call may outgrow any warm-up, so its allocations are not
// counted.
void Contest::measure_frames(benchmark::State& state, Contender& contender) {
  contender.frame_seconds.resize(cycle_, 1e9);
  while (state.KeepRunning()) {
    state.PauseTiming();
    const std::size_t call = contender.next_call++;
    prepare_(call);
    state.ResumeTiming();
    const auto start = Clock::now();
    contender.steps(call, 1);
    if (cycle_ == 0) continue;
    double& own = contender.frame_seconds[call % cycle_];
    own = std::min(own, std::chrono::duration<double>(Clock::now() - start).count());
  }
  if (cycle_ != 0 && static_cast<std::size_t>(state.iterations()) >= cycle_)
    state.counters["worst frame"] = 1e9 * largest(contender.frame_seconds);
}

void Contest::measure(benchmark::State& state, Contender& contender) {
  state.counters = notes_;
  state.SetLabel(remarks_);
  if (contender.backend) set_backend(*contender.backend);
  if (contender.call_seconds < long_call_seconds) call_once(contender);

  if (prepare_) return measure_frames(state, contender);

  const auto calls = static_cast<std::size_t>(state.max_iterations);
  const std::size_t before = heap_use().allocations;
  while (state.KeepRunningBatch(state.max_iterations)) contender.steps(contender.next_call, calls);
  const std::size_t allocations = heap_use().allocations - before;
  contender.next_call += calls;
  if (contender.backend) state.counters["allocations"] = static_cast<double>(allocations);
}

void Contest::register_contender(Contender& contender) {
  const bool plays_cycles = cycle_ != 0 && contender.call_seconds < long_call_seconds;
  const std::size_t frames = plays_cycles ? cycle_ : 1;
  auto* const benchmark =
      benchmark::RegisterBenchmark(
          benchmark_name(name_, contender.name).c_str(),
          [this, &contender](benchmark::State& state) { measure(state, contender); })
          ->Repetitions(repetitions(contender.call_seconds * static_cast<double>(frames)))
          ->ComputeStatistics("min", least)
          // A median would hide a repetition that allocates.
          ->ComputeStatistics("max", largest)
          ->ReportAggregatesOnly();
  if (plays_cycles) {
    benchmark->Iterations(static_cast<benchmark::IterationCount>(cycle_));
  } else {
    benchmark->MinTime(repetition_seconds);
  }
  if (wall_time_) benchmark->UseRealTime();
}

void Contest::run() {
  if (contenders_.empty()) return;
  const Backend usual = active_backend();
  if (const std::optional<std::string> error = disagreement()) {
    disagreed = true;
    benchmark::RegisterBenchmark(name_.c_str(), [message = *error](benchmark::State& state) {
      state.SkipWithError(message.c_str());
    })->Repetitions(1);
  } else {
    for (Contender& contender : contenders_) register_contender(contender);
  }
  run_registered();
  set_backend(usual);
}

bool Contest::all_agreed() { return !disagreed; }

void add_contest(const std::string& name, const std::function<void(Contest&)>& play) {
  add_workload(name, [=] {
    Contest contest(name);
    play(contest);
  });
}

}  // namespace graze::bench
