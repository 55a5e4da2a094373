#include "pairs/broad_phase.hpp"

#include <array>
#include <functional>

namespace graze::core {

namespace {

Outcome test_all(const PairSearch& search) {
  constexpr std::size_t most_small_rows = BroadPhase::most_small_rows;
  const Bound bound = search.shared_bound();
  BoxChunk<most_small_rows + simd::max_lanes> chunk;
  const simd::BoxColumns rows = chunk.columns();
  const std::size_t size =
      search.a.load({0, search.a.size}, search.flags_of(search.a), bound, rows);
  const simd::Range others =
      search.within_one()
          ? simd::Range{0, size}
          : simd::Range{size, search.b.load({0, search.b.size}, search.flags_of(search.b), bound,
                                            from_row(rows, size))};
  std::array<std::uint32_t, candidate_batch + most_small_rows + simd::max_lanes> a;
  std::array<std::uint32_t, a.size()> b;
  search.sink.restart(1);
  CandidateWriter writer(search, 0, nullptr);
  for (std::size_t next = 0; next < size;) {
    const simd::Progress done = search.kernel.pairs().sweep_all(
        bound, rows, others, next, {size, candidate_batch, SIZE_MAX}, {a.data(), b.data()});
    next = done.next;
    if (!writer.take({a.data(), b.data()}, done.found, {bound, bound})) return Outcome::over_limit;
  }
  return Outcome::complete;
}

}  // namespace

bool BroadPhase::run(const PairSearch& search) {
  // Each strategy that gives up hands over to a slower one that copes with more.
  Outcome outcome = Outcome::gave_up;
  const auto attempt = [&](PairStrategy name, auto strategy) {
    if (outcome != Outcome::gave_up) return;
    work.pair_strategy = name;
    sorted_ =
        name == PairStrategy::all || (name == PairStrategy::cells && search.a.size > search.b.size);
    outcome = strategy();
  };
  if (is_small(search.a, search.b)) attempt(PairStrategy::all, [&] { return test_all(search); });
  if (CellLookup::suits(search)) attempt(PairStrategy::cells, [&] { return cells_.run(search); });
  attempt(PairStrategy::strips, [&] { return bands_.run(search); });
  attempt(PairStrategy::tree, [&] { return search_tree(search); });
  return outcome == Outcome::complete;
}

/// The last resort: a BVH adapts to any layout and prunes by layer, so it never gives up.
Outcome BroadPhase::search_tree(const PairSearch& search) {
  tree_.build(search.kernel, search.b);
  const std::size_t jobs = jobs_for(search.a.size);
  return run_jobs(search, jobs, [&](std::size_t job, CandidateWriter& writer) {
    auto take = [&](simd::Candidates candidates, std::size_t size) {
      if (search.within_one()) size = keep_if(candidates, size, std::less<>());
      return writer.take(candidates, size, {Bound::box, Bound::box});
    };
    return tree_.collect(search.kernel, search.a, share_of(job, jobs, search.a.size), sink(take))
               ? Outcome::complete
               : Outcome::over_limit;
  });
}

}  // namespace graze::core
