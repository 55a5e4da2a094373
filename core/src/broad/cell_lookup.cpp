#include "broad/cell_lookup.hpp"

#include <algorithm>
#include <array>

#include "base/boxes.hpp"
#include "broad/survey.hpp"

namespace graze::core {

namespace {

constexpr std::size_t batch = 512;
/// Strips are the next strategy. They cost about this many blocks of candidates for 4 boxes.
constexpr std::size_t work_per_four = 1;

/// How far from a box the corner or the centre of a probe that meets it can lie, despite rounding.
simd::Record growth_for(const BoxSource& probes) {
  const Vec2 size = probes.largest_size();
  if (probes.tightest == Bound::box) {
    return {{-size.x * (1 + tolerance::edge), -size.y * (1 + tolerance::edge), 0, 0}};
  }
  const float reach = size.x * (1 + tolerance::rim) + tolerance::least_margin;
  return {{-reach, -reach, reach, reach}};
}

struct Prober {
  const simd::Kernels& kernel;
  const BoxSource& many;
  bool first_probes;
  const simd::Grid& grid;
  const simd::FiledBounds& filed;

  Outcome run(simd::Range rows, simd::Candidates found, Outlet& outlet) const {
    const simd::Candidates ordered = first_probes ? found : simd::Candidates{found.b, found.a};
    const Tested tested =
        first_probes ? Tested{many.tightest, filed.bound} : Tested{filed.bound, many.tightest};
    RecordChunk<batch> probes;
    std::array<std::uint32_t, batch + simd::max_lanes> cells;
    for (std::size_t at = 0; at < rows.size; at += batch) {
      const simd::Range range{rows.begin + at, std::min(batch, rows.size - at)};
      const std::size_t size = many.load(range, 0, many.tightest, probes.records());
      kernel.probed_cells(probes.records().bounds, size, grid, cells.data());
      outlet.earn(size / 4 * work_per_four);
      work.steps += size;
      for (std::size_t next = 0; next < size;) {
        if (outlet.budget() == 0) return Outcome::gave_up;
        const simd::Progress done =
            kernel.probe_cells(many.tightest, probes.records(), cells.data(), filed, next,
                               {size, candidate_batch, 0}, found);
        next = done.next;
        outlet.spend(done.work);
        if (!outlet.take(ordered, done.found, tested)) return Outcome::over_limit;
      }
    }
    return Outcome::complete;
  }
};

}  // namespace

bool CellLookup::suits(const PairSearch& search) {
  return std::max(search.a.size, search.b.size) >= 3 * std::min(search.a.size, search.b.size) + 64;
}

Outcome CellLookup::run(const PairSearch& search) {
  const bool first_probes = search.a.size > search.b.size;
  const BoxSource& many = first_probes ? search.a : search.b;
  const BoxSource& few = first_probes ? search.b : search.a;
  const std::size_t most_entries = many.size / 2 + 6 * few.size;
  const std::size_t most_cells = std::min<std::size_t>(2 * few.size + many.size / 8 + 1, 1U << 24U);
  const std::size_t jobs = jobs_for(many.size);
  candidates_.resize(std::max(candidates_.size(), search.jobs.slots_for(jobs)));
  filing_.provide_room(most_entries, most_cells);

  const simd::Records loaded = loaded_.provide_rows(most_entries);
  const simd::Records entries = filed_.provide_rows(most_entries);
  const std::size_t size = few.load({0, few.size}, 0, few.tightest, loaded);
  if (size == 0) return run_jobs(search, 0, [](std::size_t, Outlet&) { return Outcome::complete; });
  const simd::Record growth = growth_for(many);
  if (!finite({growth.values[0], growth.values[1]})) return Outcome::gave_up;

  const simd::Grid grid = Survey(few.tightest, loaded, size, 48).cells(most_cells, growth);
  const auto filed = filing_.file(search.kernel, few.tightest, loaded, size, grid,
                                  Filing::Copies::per_cell, most_entries);
  if (!filed) return Outcome::gave_up;
  filing_.write(loaded, filed->entries, entries);

  const simd::FiledBounds cells{few.tightest, entries, filing_.ends() - 1};
  const Prober prober{search.kernel, many, first_probes, grid, cells};
  return run_jobs(search, jobs, [&](std::size_t job, Outlet& outlet) {
    return prober.run(share_of(job, jobs, many.size),
                      candidates_[outlet.slot()].provide_rows(few.size + candidate_batch), outlet);
  });
}

}  // namespace graze::core
