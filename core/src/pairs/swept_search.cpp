#include "pairs/swept_search.hpp"

#include "casts/hit_keys.hpp"
#include "pairs/swept_test.hpp"
#include "search/least.hpp"
#include "search/path.hpp"

namespace graze::core {

namespace {

/// A lower bound on the bits of `t` for the targets in a hull. A hull that covers moves is widened
/// by the rounding of a difference of two moves.
template <class Mover, class Hull>
std::uint32_t least_time(const Mover& mover, Vec2 delta, const Hull& hull, Fit fit, bool rests) {
  const auto without_flag = [](std::uint32_t key) { return key == no_key ? key : key / 2; };
  if constexpr (!is_compound<Hull> && !any_generic<Hull>) {
    if (!rests && fit != Fit::identical) {
      const Vec2 margin = moved(padded(mover).margin, padded(hull).margin);
      const Hull wider = widened(hull, greater(margin.x, margin.y));
      return without_flag(least_hit_key(mover, delta, wider, Fit::loose));
    }
  }
  return without_flag(least_hit_key(mover, delta, hull, fit));
}

Vec2 minus(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }

bool all_make(const ShapeBoxes& shapes, Vec2 move) {
  std::size_t i = 0;
  while (i < shapes.size && shapes.move(i) == move) ++i;
  return i == shapes.size;
}

}  // namespace

template <class Mover>
std::size_t SweptSearch::find_earliest(const Mover& mover, const Cast& cast,
                                       std::span<SweptPair> earliest) {
  Least best(earliest, earlier);
  const auto consider = [&](std::uint32_t slot) {
    ++work.steps;
    if (SweptPair pair{}; cast.hits(tree_.boxes().index_in(slot), pair)) best.offer(pair);
    return best.full() ? rank_of(best.greatest()) : any_rank;
  };
  // An ordinary search visits a few times its cap. One that needs more is among ties.
  std::size_t patience = 32 + 8 * earliest.size();
  auto visit = [&](std::uint32_t slot) {
    consider(slot);
    return --patience == 0 ? stop_search : time_limit(best.full() ? best.greatest().t : 1);
  };
  work.steps +=
      cast.kernel.pairs().visit_by_time(tree_.boxes().tree(), path_of(padded(mover), cast.delta),
                                        cast.filter, visitor(visit, time_limit(1)));
  if (patience != 0) return best.finish();

  const Rank limit = best.full() ? rank_of(best.greatest()) + 1 : any_rank;
  best.clear();
  const auto key = [&](const ShapeRef& hull, Fit fit, std::uint32_t leader) -> std::uint32_t {
    const Vec2 delta =
        leader != no_index ? minus(cast.move, cast.targets.move(leader)) : cast.delta;
    if (!finite(delta)) return 0;
    return with_kind(hull, [&](const auto& typed) {
      return least_time(mover, delta, typed, fit, cast.targets_rest);
    });
  };
  tree_.search_moving(
      cast.filter, key, [&](std::uint32_t slot) { return std::min(consider(slot), limit); }, limit);
  return best.finish();
}

void SweptSearch::run(const PairJob& job, const Plan& plan, const PairOptions& options,
                      std::vector<SweptPair>& pairs) {
  work.pair_strategy = PairStrategy::partner_search;
  const ShapeBoxes& movers = plan.b_searches ? job.b : job.a;
  const ShapeBoxes& targets = plan.b_searches ? job.a : job.b;
  const std::size_t cap =
      plan.b_searches ? targets.size : std::min(options.max_partners, job.b.size);
  pairs.clear();
  if (cap == 0) return;
  provide(earliest_, cap);
  const bool rest = all_make(targets, plan.common_move);
  tree_.build(job.kernel,
              rest ? ShapeBoxes(job.kernel, targets.shapes, targets.layers, targets.masks)
                   : targets.relative_to(plan.common_move));
  tree_.boxes().prepare_retiring(targets.size);

  const auto cast_all = [&](FunctionRef<bool(SweptPair&)> collides) {
    for (std::uint32_t i = 0; i < movers.size && pairs.size() <= options.max_pairs; ++i) {
      if (job.within_one()) tree_.boxes().retire(i);
      const auto hits = [&](std::uint32_t index, SweptPair& pair) {
        pair = {plan.b_searches ? index : i, plan.b_searches ? i : index, 0, {}};
        // A retired shape has no index.
        return index < targets.size && collides(pair);
      };
      const Vec2 move = movers.move(i);
      const Cast cast{job.kernel,
                      targets,
                      move,
                      minus(move, plan.common_move),
                      {WordReader(movers.masks)[i], WordReader(movers.layers)[i]},
                      rest,
                      hits};
      const std::size_t found = with_shape(movers.shapes, i, [&](const auto& mover) {
        return cast.filter.mask != 0 && cast.filter.layer != 0 && can_sweep(mover, cast.delta)
                   ? find_earliest(mover, cast, {earliest_.data(), cap})
                   : 0;
      });
      pairs.insert(pairs.end(), earliest_.data(), earliest_.data() + found);
    }
  };
  with_swept_test(job, [&](const auto& collides) { cast_all(collides); });
}

}  // namespace graze::core
