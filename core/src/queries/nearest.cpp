// The k nearest targets. The output doubles as a heap of the best so far.

#include <algorithm>
#include <graze/nearest.hpp>

#include "base/work.hpp"
#include "narrow/distance.hpp"
#include "queries/least.hpp"
#include "queries/target_set.hpp"

namespace graze {

using namespace core;

namespace {

Rank neighbor_rank(Neighbor neighbor) {
  return rank_of(bit_copy<std::uint32_t>(neighbor.distance), neighbor.index);
}

/// Kernels rank boxes by a squared distance in float; this covers its rounding and underflow.
std::int32_t limit_for(float distance) {
  const float generous = distance * (1 + tolerance::culling) + tolerance::least_margin;
  return as_limit(generous * generous);
}

/// Fills the front of `best` in order, and returns how many it found.
std::size_t search(Vec2 point, const TargetSet& targets, float range, std::span<Neighbor> best) {
  if (best.empty() || !finite(point) || !(range >= 0)) return 0;
  // Adding zero turns -0 into 0.
  const Neighbor too_far{no_index, lesser(range, largest_float) + 0.0F};
  Least nearest(best, [](Neighbor p, Neighbor q) { return neighbor_rank(p) < neighbor_rank(q); });
  const auto distance = [&](const auto& shape) { return distance_to(shape, point); };
  // Returns the first neighbour that no longer matters.
  const auto consider = [&](std::uint32_t handle) {
    const Neighbor next{targets.index_of(handle),
                        static_cast<float>(targets.with_target(handle, distance))};
    if (next.distance <= too_far.distance) nearest.offer(next);
    return nearest.full() ? nearest.greatest() : too_far;
  };

  // An ordinary search visits a few times k. One that needs more is among ties.
  const std::size_t patience = targets.can_rank() ? 32 + 8 * best.size() : SIZE_MAX;
  std::size_t visits = 0;
  auto visit = [&](std::uint32_t handle) {
    return ++visits > patience ? stop_search : limit_for(consider(handle).distance);
  };
  const simd::Visitor culled = visitor(visit, limit_for(range));
  bool done = true;
  switch (targets.form()) {
    case TargetSet::Form::view:
      targets.kernel().scan_by_distance(targets.shapes(), point, targets.mask(), culled);
      break;
    case TargetSet::Form::index:
      work.steps += targets.kernel().visit_by_distance(targets.tree().boxes().tree(), point,
                                                       {targets.mask(), all_layers}, culled);
      done = visits <= patience;
      break;
    case TargetSet::Form::tiles:
      done = false;
      break;
  }
  work.steps += visits;
  if (!done) {
    nearest.clear();
    const auto key = [&](const ShapeRef& hull, Fit fit) {
      // A circle with a vanishing radius reaches out of its box.
      const double slack = fit == Fit::loose ? double{tolerance::least_margin} : 0;
      const double least = with_kind(hull, distance) * (1 - tolerance::in_double) - slack;
      return bit_copy<std::uint32_t>(static_cast<float>(greater(least, 0.0)));
    };
    targets.search(
        key, [&](std::uint32_t handle) { return neighbor_rank(consider(handle)); },
        neighbor_rank(too_far));
  }
  return nearest.finish();
}

}  // namespace

std::optional<Neighbor> nearest(Vec2 point, const TargetsRef& targets, float range, Filter filter) {
  Neighbor best{};
  if (search(point, TargetSet(targets, filter), range, {&best, 1}) == 0) return std::nullopt;
  return best;
}

void k_nearest(Vec2 point, const TargetsRef& targets, std::size_t k, std::vector<Neighbor>& found,
               float range, Filter filter) {
  const TargetSet set(targets, filter);
  found.resize(std::min(k, set.size()));
  found.resize(search(point, set, range, found));
}

void nearest_each(const Column<float>& x, const Column<float>& y, const TargetsRef& targets,
                  std::size_t k, std::span<Neighbor> out, float range, Filter filter) {
  SharedLength shared;
  const simd::Field field_x = shared.checked("the x of the points", x);
  const simd::Field field_y = shared.checked("the y of the points", y);
  const std::size_t points = shared.length();
  if (points != 0) require_index("k", k, SIZE_MAX / points);
  require_length("the output, k entries per point,", out.size(), points * k);
  TargetSet set(targets, filter, TargetSet::Askers::each);
  std::fill(out.begin(), out.end(), Neighbor{no_index, infinity});
  const FloatReader xs(field_x);
  const FloatReader ys(field_y);
  for (std::size_t i = 0; i < points; ++i) {
    set.ask_as(i);
    search({xs[i], ys[i]}, set, range, out.subspan(i * k, k));
  }
}

}  // namespace graze
