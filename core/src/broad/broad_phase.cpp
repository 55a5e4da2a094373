#include "broad/broad_phase.hpp"

#include <functional>

#include "base/callbacks.hpp"
#include "base/work.hpp"

namespace graze::core {

bool BroadPhase::run(const PairSearch& search) {
  // Each strategy that gives up hands over to a slower one that copes with more.
  Outcome outcome = Outcome::gave_up;
  const auto attempt = [&](PairStrategy name, auto strategy) {
    if (outcome != Outcome::gave_up) return;
    work.pair_strategy = name;
    search.sink.restart();
    outcome = strategy();
  };
  if (CellLookup::suits(search)) attempt(PairStrategy::cells, [&] { return cells_.run(search); });
  attempt(PairStrategy::strips, [&] { return strips_.run(search, false); });
  attempt(PairStrategy::upright_strips, [&] { return strips_.run(search, true); });
  attempt(PairStrategy::tree, [&] { return search_tree(search); });
  return outcome == Outcome::complete;
}

/// Adapts to any layout and prunes by layer, so it never gives up.
Outcome BroadPhase::search_tree(const PairSearch& search) {
  tree_.build(search.kernel, search.b);
  auto take = [&](simd::Candidates candidates, std::size_t size) {
    if (search.within_one()) size = keep_if(candidates, size, std::less<>());
    return search.sink.take(candidates, size);
  };
  return tree_.collect(search.kernel, search.a, sink(take)) ? Outcome::complete
                                                            : Outcome::stopped_by_sink;
}

}  // namespace graze::core
