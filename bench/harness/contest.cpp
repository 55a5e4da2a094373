#include "harness/contest.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <map>
#include <sstream>
#include <utility>

#include "harness/heap.hpp"

namespace graze::bench {

namespace {

constexpr double slice_seconds = 0.0015;
/// A call this long runs no faster for having the caches to itself beforehand.
constexpr double long_call_seconds = 0.015;
constexpr std::size_t most_checked_calls = 64;

int rounds() { return options().quick ? 3 : 9; }

/// A contender sits out the remaining rounds once it has been timed for this long.
double allowance_seconds() { return options().quick ? 0.03 : 0.15; }

bool disagreed = false;

std::vector<void (*)()>& suites() {
  static std::vector<void (*)()> all;
  return all;
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[(values.size() - 1) / 2];
}

/// What reading the clock adds to an interval.
double clock_cost() {
  static const double cost = [] {
    std::vector<double> intervals(101);
    for (double& interval : intervals) {
      const double start = cpu_seconds();
      interval = cpu_seconds() - start;
    }
    return median(intervals);
  }();
  return cost;
}

}  // namespace

Options& options() {
  static Options the_options;
  return the_options;
}

bool wanted(const std::string& contender) {
  std::istringstream parts(options().contenders);
  for (std::string part; std::getline(parts, part, ',');) {
    if (contender.find(part) != std::string::npos) return true;
  }
  return options().contenders.empty();
}

double cpu_seconds() {
#ifdef CLOCK_THREAD_CPUTIME_ID
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
#else
  // Windows counts a thread's time in ticks that are longer than a slice.
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
#endif
}

std::string size_name(std::size_t size) {
  if (size >= 1'000'000) return std::to_string(size / 1'000'000) + "M";
  if (size >= 1'000) return std::to_string(size / 1'000) + "k";
  return std::to_string(size);
}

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

double Contest::time_calls(Contender& contender, std::size_t calls) {
  if (contender.backend) set_backend(*contender.backend);
  const std::size_t at_once = prepare_ ? 1 : calls;
  const double overhead = clock_cost();
  double seconds = 0;
  for (std::size_t done = 0; done < calls; done += at_once) {
    if (prepare_) prepare_(contender.next_call);
    const double start = cpu_seconds();
    contender.steps(contender.next_call, at_once);
    seconds += std::max(cpu_seconds() - start - overhead, 1e-9);
    contender.next_call += at_once;
  }
  return seconds;
}

bool Contest::answers_agree() {
  struct Given {
    Answer answer;
    std::string by;
  };
  std::map<std::pair<std::string, std::size_t>, Given> first_given;
  for (Contender& contender : contenders_) {
    const double deadline = cpu_seconds() + 2 * slice_seconds;
    do {
      const std::size_t call = contender.next_call;
      contender.call_seconds = time_calls(contender, 1);
      const Given given{contender.answer(), contender.name};
      const Given& expected = first_given.try_emplace({contender.job, call}, given).first->second;
      if (!agree(given.answer, expected.answer)) {
        const std::string message = given.by + " (" + describe(given.answer) + ") and " +
                                    expected.by + " (" + describe(expected.answer) +
                                    ") disagree on call " + std::to_string(call);
        state_.SkipWithError(message.c_str());
        return false;
      }
    } while (contender.next_call < most_checked_calls && cpu_seconds() < deadline);
  }
  return true;
}

void Contest::choose_slice(Contender& contender) {
  if (contender.call_seconds >= slice_seconds) return;
  for (std::size_t calls = 1;; calls *= 4) {
    const double seconds = time_calls(contender, calls);
    if (seconds < slice_seconds / 8) continue;
    contender.call_seconds = seconds / static_cast<double>(calls);
    contender.calls_per_slice =
        1 + static_cast<std::size_t>(slice_seconds / contender.call_seconds);
    return;
  }
}

void Contest::take_turn(Contender& contender) {
  if (contender.spent_seconds > allowance_seconds()) return;
  if (contender.call_seconds < long_call_seconds) time_calls(contender, 1);
  const std::size_t before = heap_use().allocations;
  const double seconds = time_calls(contender, contender.calls_per_slice);
  const std::size_t allocations = heap_use().allocations - before;
  // A workload that changes from call to call may outgrow any warm-up.
  if (contender.backend && !prepare_) {
    state_.counters["allocations"].value += static_cast<double>(allocations);
  }
  contender.spent_seconds += seconds;
  contender.samples.push_back(seconds / static_cast<double>(contender.calls_per_slice));
}

void Contest::run() {
  const Backend usual = active_backend();
  if (answers_agree()) {
    for (Contender& contender : contenders_) choose_slice(contender);
    while (state_.KeepRunning()) {
      for (Contender& contender : contenders_) take_turn(contender);
    }
    for (const Contender& contender : contenders_) {
      note("ns:" + contender.name, median(contender.samples) * 1e9);
    }
    state_.SetLabel(remarks_);
  } else {
    disagreed = true;
  }
  set_backend(usual);
}

bool Contest::all_agreed() { return !disagreed; }

void add_contest(const std::string& name, const std::function<void(Contest&)>& play) {
  benchmark::RegisterBenchmark(name.c_str(), [play](benchmark::State& state) {
    Contest contest(state);
    play(contest);
  })->Iterations(rounds());
}

Suite::Suite(void (*add_contests)()) { suites().push_back(add_contests); }

void Suite::register_all() {
  for (const auto add_contests : suites()) add_contests();
}

}  // namespace graze::bench
