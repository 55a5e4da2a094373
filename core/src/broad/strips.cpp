#include "broad/strips.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "broad/survey.hpp"

namespace graze::core {

namespace {

constexpr std::size_t most_cuts = 12;
constexpr std::size_t most_found =
    std::max(candidate_batch, simd::near_batch* simd::near_successors);
/// What the tree spends on a box, in blocks.
constexpr std::uint64_t work_per_box = 16;

/// Whether the tests within full cells would cost more than a cut.
bool is_crowded(const Filing::Filed& filed) {
  return std::uint64_t{filed.crowding.excess} * filed.crowding.fullest > 48 * filed.entries;
}

}  // namespace

class Strips::Pass {
 public:
  Pass(Strips& scratch, const simd::Kernels& kernel, Bound bound, Outlet& outlet)
      : scratch_(scratch), kernel_(kernel), bound_(bound), outlet_(outlet) {}

  /// The rows are the top of the stack.
  Outcome solve(simd::Range rows, std::size_t cuts) {
    if (rows.size < 2) return Outcome::complete;
    const simd::Records records = from_row(scratch_.stack_, rows.begin);
    const Survey survey(bound_, records, rows.size, rows.size < 1024 ? 24 : 48);
    std::optional<Filing::Filed> filed;
    if (rows.size <= largest_band) filed = file(rows, survey.strips(rows.size));
    if (!filed || is_crowded(*filed)) {
      const std::size_t parts = std::max<std::size_t>(rows.size / usual_band + 1, filed ? 8 : 0);
      if (const auto bands = cuts < most_cuts ? survey.bands(parts) : std::nullopt) {
        if (const auto outcome = solve_bands(rows, *bands, cuts + 1)) return *outcome;
        filed.reset();
      }
      if (!filed) filed = file(rows, survey.strips(rows.size));
    }
    return sweep(records, filed->entries);
  }

 private:
  std::optional<Filing::Filed> try_filing(simd::Range rows, const simd::Grid& grid) {
    work.steps += rows.size;
    return scratch_.filing_.file(kernel_, bound_, from_row(scratch_.stack_, rows.begin), rows.size,
                                 grid, Filing::Copies::per_strip,
                                 std::min(2 * rows.size, scratch_.capacity_ - rows.begin));
  }

  /// Boxes that the survey missed may be so high that the strips have to be fewer.
  Filing::Filed file(simd::Range rows, simd::Grid grid) {
    for (;; grid.strips = coarser(grid.strips)) {
      if (const auto filed = try_filing(rows, grid)) return *filed;
    }
  }

  /// Nothing if the bands do not fit.
  std::optional<Outcome> solve_bands(simd::Range rows, const simd::Grid& bands, std::size_t cuts) {
    const std::optional<Filing::Filed> filed = try_filing(rows, bands);
    if (!filed) return std::nullopt;
    const simd::Records records = from_row(scratch_.stack_, rows.begin);
    const simd::Records spare = scratch_.spare_.provide_rows(scratch_.capacity_);
    scratch_.filing_.write(records, filed->entries, spare);
    copy_rows(spare, records, filed->entries);

    std::vector<std::uint32_t>& ends = scratch_.band_ends_;
    const std::size_t below = ends.size();
    ends.insert(ends.end(), scratch_.filing_.ends() - 1,
                scratch_.filing_.ends() + bands.strips.cells);
    Outcome outcome = Outcome::complete;
    for (std::size_t i = ends.size() - 1; i > below && outcome == Outcome::complete; --i) {
      outcome = solve({rows.begin + ends[i - 1], ends[i] - ends[i - 1]}, cuts);
    }
    ends.resize(below);
    return outcome;
  }

  Outcome sweep(simd::Records records, std::size_t entries) {
    const auto [sorted, far] =
        scratch_.filing_.write(kernel_, records, entries, scratch_.sorted_.provide_rows(entries));
    const simd::Candidates found = scratch_.candidates_.provide_rows(entries + most_found);
    for (std::size_t at = 0; at < entries; at += simd::near_batch) {
      const simd::Range rows{at, std::min(simd::near_batch, entries - at)};
      const std::size_t size =
          outlet_.sink().sweep_near(kernel_, outlet_.slot(), bound_, sorted, rows, entries, found);
      if (!outlet_.take(found, size, {bound_, bound_})) return Outcome::over_limit;
    }
    outlet_.earn(work_per_box * (entries - far.size()));
    for (std::size_t next = 0; next < far.size();) {
      if (outlet_.budget() == 0) return Outcome::gave_up;
      const simd::Progress done = kernel_.sweep_far(
          bound_, sorted, far.data(), next, {far.size(), candidate_batch, outlet_.budget()}, found);
      outlet_.earn(work_per_box * (done.next - std::exchange(next, done.next)));
      outlet_.spend(done.work);
      if (!outlet_.take(found, done.found, {bound_, bound_})) return Outcome::over_limit;
    }
    return Outcome::complete;
  }

  Strips& scratch_;
  const simd::Kernels& kernel_;
  Bound bound_;
  Outlet& outlet_;
};

simd::Records Strips::provide_rows(std::size_t rows, std::size_t usual_rows) {
  filing_.provide_room(2 * usual_rows, 2 * usual_rows);
  sorted_.provide_rows(2 * usual_rows);
  candidates_.provide_rows(2 * usual_rows + most_found);
  stack_ = stack_store_.provide_rows(3 * std::max(rows, usual_rows));
  capacity_ = 3 * rows;
  return stack_;
}

const std::uint32_t* Strips::cut(const simd::Kernels& kernel, Bound bound, std::size_t size,
                                 const simd::Grid& bands, simd::Records to) {
  assert(2 * size <= capacity_);
  const auto filed =
      filing_.file(kernel, bound, stack_, size, bands, Filing::Copies::per_strip, 2 * size);
  if (!filed) return nullptr;
  filing_.write(stack_, filed->entries, to);
  return filing_.ends();
}

Outcome Strips::sweep(const simd::Kernels& kernel, Bound bound, std::size_t size, Outlet& outlet) {
  band_ends_.clear();
  return Pass(*this, kernel, bound, outlet).solve({0, size}, 0);
}

}  // namespace graze::core
