#include "pairs/strips.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "pairs/grid_estimator.hpp"

namespace graze::core {

namespace {

constexpr std::size_t most_cuts = 12;
constexpr std::size_t most_found =
    std::max(candidate_batch, simd::near_batch* simd::near_successors);
/// The BVH's estimated cost per box, in blocks.
constexpr std::uint64_t work_per_box = 16;

/// Whether the tests within full cells would cost more than a cut.
bool is_crowded(const GridBinner::Binned& binned) {
  return std::uint64_t{binned.crowding.excess} * binned.crowding.fullest > 48 * binned.entries;
}

}  // namespace

class Strips::Pass {
 public:
  Pass(Strips& scratch, Kernels kernel, Bound bound, CandidateWriter& writer)
      : scratch_(scratch), kernel_(kernel), bound_(bound), writer_(writer) {}

  /// Sweeps `rows`, the top of the stack. Too many or crowded rows are first cut into bands.
  Outcome solve(simd::Range rows, std::size_t cuts) {
    if (rows.size < 2) return Outcome::complete;
    const simd::PackedBounds packed = from_row(scratch_.stack_, rows.begin);
    const GridEstimator estimator(bound_, packed, rows.size, rows.size < 1024 ? 24 : 48);
    std::optional<GridBinner::Binned> binned;
    if (rows.size <= largest_band) binned = bin(rows, estimator.strips(rows.size));
    if (!binned || is_crowded(*binned)) {
      const std::size_t band_count =
          std::max<std::size_t>(rows.size / usual_band + 1, binned ? 8 : 0);
      if (const auto bands = cuts < most_cuts ? estimator.bands(band_count) : std::nullopt) {
        if (const auto outcome = solve_bands(rows, *bands, cuts + 1)) return *outcome;
        binned.reset();
      }
      if (!binned) binned = bin(rows, estimator.strips(rows.size));
    }
    return sweep(packed, binned->entries);
  }

 private:
  std::optional<GridBinner::Binned> try_binning(simd::Range rows, const simd::Grid& grid) {
    work.steps += rows.size;
    return scratch_.binner_.bin(kernel_, bound_, from_row(scratch_.stack_, rows.begin), rows.size,
                                grid, std::min(2 * rows.size, scratch_.capacity_ - rows.begin));
  }

  /// Coarsens the strips until the copies fit, as the sample may have missed some tall boxes.
  GridBinner::Binned bin(simd::Range rows, simd::Grid grid) {
    for (;; grid.strips = coarser(grid.strips)) {
      if (const auto binned = try_binning(rows, grid)) return *binned;
    }
  }

  /// Returns nothing if the bands need too many copies.
  std::optional<Outcome> solve_bands(simd::Range rows, const simd::Grid& bands, std::size_t cuts) {
    const std::optional<GridBinner::Binned> binned = try_binning(rows, bands);
    if (!binned) return std::nullopt;
    const simd::PackedBounds packed = from_row(scratch_.stack_, rows.begin);
    const simd::PackedBounds spare = scratch_.spare_.provide_rows(scratch_.capacity_);
    scratch_.binner_.write(packed, binned->entries, spare);
    copy_rows(spare, packed, binned->entries);

    std::vector<std::uint32_t>& ends = scratch_.band_ends_;
    const std::size_t below = ends.size();
    ends.insert(ends.end(), scratch_.binner_.ends() - 1,
                scratch_.binner_.ends() + bands.strips.cells);
    Outcome outcome = Outcome::complete;
    for (std::size_t i = ends.size() - 1; i > below && outcome == Outcome::complete; --i) {
      outcome = solve({rows.begin + ends[i - 1], ends[i] - ends[i - 1]}, cuts);
    }
    ends.resize(below);
    return outcome;
  }

  Outcome sweep(simd::PackedBounds packed, std::size_t entries) {
    const auto [sorted, far] =
        scratch_.binner_.write(kernel_, packed, entries, scratch_.sorted_.provide_rows(entries));
    const simd::Candidates found = scratch_.candidates_.provide_rows(entries + most_found);
    for (std::size_t at = 0; at < entries; at += simd::near_batch) {
      const simd::Range rows{at, std::min(simd::near_batch, entries - at)};
      const std::size_t size =
          writer_.sink().sweep_near(kernel_, writer_.slot(), bound_, sorted, rows, entries, found);
      if (!writer_.take(found, size, {bound_, bound_})) return Outcome::over_limit;
    }
    writer_.earn(work_per_box * (entries - far.size()));
    for (std::size_t next = 0; next < far.size();) {
      if (writer_.budget() == 0) return Outcome::gave_up;
      const simd::Progress done = kernel_.pairs().sweep_far(
          bound_, sorted, far.data(), next, {far.size(), candidate_batch, writer_.budget()}, found);
      writer_.earn(work_per_box * (done.next - std::exchange(next, done.next)));
      writer_.spend(done.work);
      if (!writer_.take(found, done.found, {bound_, bound_})) return Outcome::over_limit;
    }
    return Outcome::complete;
  }

  Strips& scratch_;
  Kernels kernel_;
  Bound bound_;
  CandidateWriter& writer_;
};

simd::PackedBounds Strips::provide_rows(std::size_t rows, std::size_t usual_rows) {
  binner_.provide_room(2 * usual_rows, 2 * usual_rows);
  sorted_.provide_rows(2 * usual_rows);
  candidates_.provide_rows(2 * usual_rows + most_found);
  stack_ = stack_store_.provide_rows(3 * std::max(rows, usual_rows));
  capacity_ = 3 * rows;
  return stack_;
}

const std::uint32_t* Strips::cut(Kernels kernel, Bound bound, std::size_t size,
                                 const simd::Grid& bands, simd::PackedBounds to) {
  assert(2 * size <= capacity_);
  const auto binned = binner_.bin(kernel, bound, stack_, size, bands, 2 * size);
  if (!binned) return nullptr;
  binner_.write(stack_, binned->entries, to);
  return binner_.ends();
}

Outcome Strips::sweep(Kernels kernel, Bound bound, std::size_t size, CandidateWriter& writer) {
  band_ends_.clear();
  return Pass(*this, kernel, bound, writer).solve({0, size}, 0);
}

}  // namespace graze::core
