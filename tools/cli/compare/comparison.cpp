#include "cli/compare/comparison.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iomanip>
#include <limits>
#include <sstream>

#include "cli/compare/mismatch.hpp"

namespace graze::cli {
namespace {

using kit::Answer;
using kit::Call;
using kit::Case;

constexpr int name_width = 28;
constexpr int cell_width = 12;

/// The best of a few runs.
double seconds_for(const Call& call, const Case& input, Backend backend) {
  using Clock = std::chrono::steady_clock;
  constexpr double enough_seconds = 0.002;
  set_backend(backend);
  double best = std::numeric_limits<double>::infinity();
  double spent = 0;
  for (int runs = 0; spent < enough_seconds && runs < 1000; ++runs) {
    Answer unkept(Answer::Keep::nothing);
    const Clock::time_point start = Clock::now();
    call.run(input, unkept);
    const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
    best = std::min(best, seconds);
    spent += seconds;
  }
  return std::max(best, 1e-9);
}

/// The results of one call.
class Row {
 public:
  Row(const Call& call, std::ostream& mismatches) : call_(call), mismatches_(mismatches) {
    for (const Backend backend : available_backends()) cells_.push_back({backend});
  }

  void check(const Case& input) {
    ++cases_;
    const kit::Words right = call_.right_answer(input);
    for (Cell& cell : cells_) {
      const bool is_the_reference = cell.backend == Backend::scalar && call_.reference == nullptr;
      if (is_the_reference || !cell.agrees) continue;
      cell.agrees = call_.answer_on(cell.backend, input) == right;
      if (!cell.agrees) print_mismatch(mismatches_, cell.backend, call_, input);
    }
  }

  void time(const Case& input) {
    ++timings_;
    for (Cell& cell : cells_) cell.log_seconds += std::log(seconds_for(call_, input, cell.backend));
  }

  bool agrees() const {
    return std::all_of(cells_.begin(), cells_.end(), [](const Cell& cell) { return cell.agrees; });
  }

  void print(std::ostream& out) const {
    out << std::left << std::setw(name_width) << call_.name << std::right << std::setw(6) << cases_;
    for (const Cell& cell : cells_) out << std::setw(cell_width) << text_of(cell);
    out << std::endl;
  }

 private:
  struct Cell {
    Backend backend;
    bool agrees = true;
    double log_seconds = 0;
  };

  std::string text_of(const Cell& cell) const {
    if (cases_ == 0) return "-";
    if (!cell.agrees) return "DIFFERS";
    if (timings_ == 0) return "same";
    std::ostringstream text;
    text << "same " << std::fixed << std::setprecision(1) << std::setw(4)
         << std::exp((cells_.front().log_seconds - cell.log_seconds) / timings_) << 'x';
    return text.str();
  }

  const Call& call_;
  std::ostream& mismatches_;
  std::vector<Cell> cells_;
  int cases_ = 0;
  int timings_ = 0;
};

}  // namespace

bool compare_backends(std::span<const Call> calls, std::span<const World> worlds,
                      kit::Random& random, std::ostream& out) {
  const Backend chosen = active_backend();
  out << std::left << std::setw(name_width) << "kernel" << std::right << std::setw(6) << "cases";
  for (const Backend backend : available_backends()) {
    out << std::setw(cell_width) << backend_name(backend);
  }
  out << '\n';

  std::ostringstream mismatches;
  bool all_agree = true;
  for (const Call& call : calls) {
    Row row(call, mismatches);
    for (const kit::Pairing& kinds : call.pairings) {
      for (const World& world : worlds) {
        const Case input = world.draw(kinds, call.probes, random);
        if (input.b.size() == 0 || (input.a.size() == 0 && call.probes != kit::Probes::none))
          continue;
        row.check(input);
        if (&world == worlds.data()) row.time(input);
      }
    }
    row.print(out);
    all_agree = all_agree && row.agrees();
  }
  set_backend(chosen);
  out << (all_agree ? "\nEvery back end gave the same bits.\n" : mismatches.str());
  return all_agree;
}

}  // namespace graze::cli
