#include "pairs/cell_lookup.hpp"

#include <algorithm>
#include <array>

#include "base/boxes.hpp"
#include "pairs/grid_estimator.hpp"

namespace graze::core {

namespace {

using simd::SlotGrid;

/// The cost of the next strategy, `Strips`, in blocks of candidates per two boxes.
constexpr std::size_t work_per_two = 1;

std::size_t most_cells(std::size_t many, std::size_t few) {
  return std::min<std::size_t>(few / 2 + std::min(many / 64, 4 * few) + 1, 1U << 24U);
}
std::size_t most_blocks(std::size_t many, std::size_t few) {
  return most_cells(many, few) + std::min<std::size_t>(few / 8 + 16, 1U << 24U);
}

std::uint32_t cells_along(const simd::GridAxis& axis) {
  return (axis.cells + SlotGrid::quanta - 1) / SlotGrid::quanta;
}

/// How far to grow a box, rounding included, to hold the corner or centre of any overlapping probe.
simd::PackedBound growth_for(const BoxSource& probes) {
  const Vec2 size = probes.largest_size();
  if (probes.tightest == Bound::box) {
    return {{-size.x * (1 + tolerance::edge), -size.y * (1 + tolerance::edge), 0, 0}};
  }
  const float reach = size.x * (1 + tolerance::rim) + tolerance::least_margin;
  return {{-reach, -reach, reach, reach}};
}

struct Prober {
  Kernels kernel;
  const BoxSource& many;
  bool first_probes;
  const SlotGrid& grid;

  Outcome run(simd::Range rows, simd::Candidates found, CandidateWriter& writer) const {
    const simd::Candidates ordered = first_probes ? found : simd::Candidates{found.b, found.a};
    const Tested tested =
        first_probes ? Tested{many.tightest, grid.bound} : Tested{grid.bound, many.tightest};
    constexpr std::size_t batch = simd::SlotProbes::most;
    BoxChunk<batch> probes;
    simd::SlotProbes slots;
    for (std::size_t at = 0; at < rows.size; at += batch) {
      const simd::Range range{rows.begin + at, std::min(batch, rows.size - at)};
      const std::size_t size = many.load(range, 0, many.tightest, probes.columns());
      const std::size_t count =
          kernel.pairs().test_slots(many.tightest, probes.columns(), size, grid, slots);
      writer.earn(size / 2 * work_per_two);
      work.steps += size;
      for (std::size_t next = 0; next < count;) {
        if (writer.budget() == 0) return Outcome::gave_up;
        const simd::Progress done = kernel.pairs().list_slots(
            many.tightest, probes.columns(), slots, grid, next, {count, candidate_batch, 0}, found);
        next = done.next;
        writer.spend(done.work);
        if (!writer.take(ordered, done.found, tested)) return Outcome::over_limit;
      }
    }
    return Outcome::complete;
  }
};

}  // namespace

/// Puts the few into the slots, in order.
class CellLookup::Filler {
 public:
  Filler(CellLookup& scratch, const SlotGrid& grid, std::size_t most_blocks)
      : codes_(scratch.codes_.data()),
        rows_(scratch.rows_.data()),
        next_(scratch.next_.data()),
        grid_(grid),
        blocks_(grid.columns * cells_along(grid.y)),
        most_blocks_(most_blocks) {
    std::fill_n(codes_, blocks_, simd::Slots{});
    for (std::uint32_t cell = 0; cell < blocks_; ++cell) next_[cell] = cell * slots;
  }

  /// Returns false if the slots run out. Probes that are discs count as points.
  bool fill(Kernels kernel, const BoxSource& few, const simd::PackedBound& growth, Bound probes) {
    BoxChunk<batch> boxes;
    const std::array edges{boxes.min_x.data(), boxes.min_y.data(), boxes.max_x.data(),
                           boxes.max_y.data()};
    std::uint32_t first_row = 0;
    return for_each_chunk(few.size, batch, [&](simd::Range range) {
      const std::size_t size = few.load(range, 0, Bound::box, boxes.columns());
      const auto quantise = [&](std::size_t edge, Column& to) {
        kernel.pairs().cells_of(edges[edge], size, edge % 2 == 0 ? grid_.x : grid_.y, to.data());
      };
      for (std::size_t edge = 0; edge < 4; ++edge) {
        if (edge < 2 && probes == Bound::box) quantise(edge, own_min_[edge]);
        for (std::size_t i = 0; i < size; ++i) edges[edge][i] += growth.values[edge];
        quantise(edge, grown_[edge]);
      }
      const Column* const min = probes == Bound::box ? own_min_.data() : grown_.data();
      for (std::uint32_t i = 0; i < size; ++i) {
        if (!add(i, min, first_row + i)) return false;
      }
      first_row += static_cast<std::uint32_t>(size);
      return true;
    });
  }

 private:
  static constexpr std::size_t batch = 256;
  static constexpr std::uint32_t slots = simd::max_lanes;
  using Column = std::array<std::uint32_t, batch + simd::max_lanes>;

  /// The two bytes of a code for one axis, 16 bits apart.
  static std::uint32_t code_in(std::uint32_t cell, std::uint32_t min, std::uint32_t max) {
    const auto within = [cell](std::uint32_t edge) {
      const auto own = static_cast<std::int32_t>(edge - cell * SlotGrid::quanta);
      return static_cast<std::uint32_t>(std::clamp(own, 0, SlotGrid::last_quantum));
    };
    return (within(max) + 1) | (127 - within(min)) << 16U;
  }

  bool add(std::uint32_t i, const Column* min, std::uint32_t row) {
    const auto cell_of = [&](std::size_t edge) { return grown_[edge][i] / SlotGrid::quanta; };
    const std::uint32_t left = cell_of(0);
    const std::uint32_t right = cell_of(2);
    const std::uint32_t top = cell_of(3);
    // One loop over both axes has one exit to mispredict.
    for (std::uint32_t x = left, y = cell_of(1); y <= top;) {
      const std::uint32_t code =
          code_in(x, min[0][i], grown_[2][i]) | code_in(y, min[1][i], grown_[3][i]) << 8U;
      std::uint32_t& next = next_[y * grid_.columns + x];
      if (next % slots == SlotGrid::link && !extend(next)) [[unlikely]]
        return false;
      codes_[next / slots].words[next % slots] = code;
      rows_[next / slots].words[next % slots] = row;
      ++next;
      const std::uint32_t wraps = x == right ? 1 : 0;
      y += wraps;
      x += 1 - wraps * (right - left + 1);
    }
    return true;
  }

  bool extend(std::uint32_t& next) {
    if (blocks_ == most_blocks_) return false;
    codes_[next / slots].words[SlotGrid::link] = SlotGrid::link_code;
    rows_[next / slots].words[SlotGrid::link] = blocks_;
    codes_[blocks_] = {};
    next = blocks_++ * slots;
    return true;
  }

  simd::Slots *codes_, *rows_;
  std::uint32_t* next_;
  const SlotGrid grid_;
  std::uint32_t blocks_;
  std::size_t most_blocks_;
  /// In quanta, by edge: a chunk's grown boxes, and their min edges before they grew.
  std::array<Column, 4> grown_;
  std::array<Column, 2> own_min_;
};

bool CellLookup::suits(const PairSearch& search) {
  const auto [few, many] = std::minmax(search.a.size, search.b.size);
  return many >= 64 && few <= few_beside(many);
}

void CellLookup::provide_for(std::size_t many, std::size_t few, const Jobs& jobs) {
  loaded_.provide_rows(few);
  provide(codes_, most_blocks(many, few));
  provide(rows_, most_blocks(many, few));
  provide(next_, most_cells(many, few));
  candidates_.resize(std::max(candidates_.size(), jobs.slots_for(jobs_for(many))));
  for (CandidateStore& own : candidates_) own.provide_rows(few + candidate_batch);
}

Outcome CellLookup::run(const PairSearch& search) {
  const bool first_probes = search.a.size > search.b.size;
  const BoxSource& many = first_probes ? search.a : search.b;
  const BoxSource& few = first_probes ? search.b : search.a;
  provide_for(many.size, few.size, search.jobs);
  const simd::PackedBounds loaded = loaded_.provide_rows(few.size);
  const std::size_t size = few.load({0, few.size}, 0, few.tightest, loaded);
  if (size == 0)
    return run_jobs(search, 0, [](std::size_t, CandidateWriter&) { return Outcome::complete; });
  const simd::PackedBound growth = growth_for(many);
  const Vec2 grown{growth.values[2] - growth.values[0], growth.values[3] - growth.values[1]};
  if (!finite(grown)) return Outcome::gave_up;

  const auto [x, y] = GridEstimator(few.tightest, loaded, size, 48)
                          .cells(size, grown, most_cells(many.size, few.size));
  const SlotGrid grid{x, y, cells_along(x), codes_.data(), rows_.data(), few.tightest, loaded};
  if (!Filler(*this, grid, most_blocks(many.size, few.size))
           .fill(search.kernel, few, growth, many.tightest))
    return Outcome::gave_up;

  const Prober prober{search.kernel, many, first_probes, grid};
  const std::size_t jobs = jobs_for(many.size);
  return run_jobs(search, jobs, [&](std::size_t job, CandidateWriter& writer) {
    return prober.run(share_of(job, jobs, many.size),
                      candidates_[writer.slot()].provide_rows(few.size + candidate_batch), writer);
  });
}

}  // namespace graze::core
