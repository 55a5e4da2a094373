// k-nearest-neighbour search by branch and bound. The output doubles as a heap of the best so far.

#include "queries/nearest.hpp"

#include <algorithm>

#include "base/work.hpp"
#include "geometry/distance.hpp"
#include "search/least.hpp"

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

/// The query of a search for the targets nearest to a point.
struct PointQuery {
  /// The query lies within `reach` of this.
  Vec2 center;
  static constexpr float reach = 0;

  /// May give any value above `limit` for a target that is further than that.
  template <class Target>
  double distance(const Target& target, float /*limit*/) const {
    return distance_to(target, center);
  }

  /// A lower bound for the targets in a hull.
  double least_distance(const ShapeRef& hull, Fit fit) const {
    // A circle with a vanishing radius reaches out of its box.
    const double slack = fit == Fit::loose ? double{tolerance::least_margin} : 0;
    return with_kind(hull, [&](const auto& typed) { return distance_to(typed, center); }) *
               (1 - tolerance::in_double) -
           slack;
  }
};

/// The same for a valid shape.
class ShapeQuery {
 public:
  ShapeQuery(const GenericShape& shape, const TargetSet& targets)
      : shape_(shape), box_(to_double(padded(shape).box)), is_sparse_(targets.is_sparse(shape)) {
    const Vec middle = (box_.min + box_.max) * 0.5;
    center = finite(to_float(middle)) ? to_float(middle) : Vec2{0, 0};
    const double to_corner =
        greater(length(box_.max - to_double(center)), length(box_.min - to_double(center)));
    reach = static_cast<float>(to_corner) * (1 + tolerance::culling);
  }

  template <class Target>
  double distance(const Target& target, float limit) const {
    if (distance_between(box_, to_double(padded(target).box)) > double{limit}) return forever;
    return exact_distance(target);
  }

  double least_distance(const ShapeRef& hull, Fit fit) const {
    if (fit == Fit::identical) return exact_distance(hull);
    const Rect box = padded(GenericShape(hull)).box;
    if (is_sparse_) return exact_distance(box) * double{1 - tolerance::culling};
    return distance_between(box_, to_double(box));
  }

  Vec2 center;
  float reach;

 private:
  double exact_distance(const ShapeRef& other) const {
    return double{closest(shape_, other).value_or(Closest{infinity, {}, {}, 0}).distance};
  }

  const GenericShape& shape_;
  DoubleRect box_;
  bool is_sparse_;
};

/// Fills the front of `best` in order, and returns how many it found.
template <class Query>
std::size_t search(const Query& query, const TargetSet& targets, float range,
                   std::span<Neighbor> best) {
  const Vec2 point = query.center;
  if (best.empty() || !finite(point) || !(range >= 0)) return 0;
  // Adding zero turns -0 into 0.
  const Neighbor too_far{no_index, lesser(range, largest_float) + 0.0F};
  Least nearest(best, [](Neighbor p, Neighbor q) { return neighbor_rank(p) < neighbor_rank(q); });
  const auto worst = [&] { return nearest.full() ? nearest.greatest() : too_far; };
  // Returns the first neighbour that no longer matters.
  const auto consider = [&](std::uint32_t handle) {
    const auto distance = [&](const auto& target) {
      return query.distance(target, worst().distance);
    };
    const Neighbor next{targets.index_of(handle),
                        static_cast<float>(targets.with_target(handle, distance))};
    if (next.distance <= too_far.distance) nearest.offer(next);
    return worst();
  };

  // An ordinary search visits a few times k. One that needs more is among ties.
  const std::size_t patience = targets.can_rank() ? 32 + 8 * best.size() : SIZE_MAX;
  std::size_t visits = 0;
  auto visit = [&](std::uint32_t handle) {
    return ++visits > patience ? stop_search : limit_for(consider(handle).distance + query.reach);
  };
  const simd::Visitor culled = visitor(visit, limit_for(range + query.reach));
  bool done = true;
  switch (targets.form()) {
    case TargetSet::Form::view:
      targets.kernel().overlap().scan_by_distance(targets.shapes(), point, targets.mask(), culled);
      break;
    case TargetSet::Form::index:
      work.steps += targets.kernel().pairs().visit_by_distance(
          targets.tree().boxes().tree(), point, {targets.mask(), all_layers}, culled);
      done = visits <= patience;
      break;
    case TargetSet::Form::tiles:
    case TargetSet::Form::level:
      done = false;
      break;
  }
  work.steps += visits;
  if (!done) {
    nearest.clear();
    const auto key = [&](const ShapeRef& hull, Fit fit) {
      return bit_copy<std::uint32_t>(
          static_cast<float>(greater(query.least_distance(hull, fit), 0.0)));
    };
    targets.search(
        key, [&](std::uint32_t handle) { return neighbor_rank(consider(handle)); },
        neighbor_rank(too_far));
  }
  return nearest.finish();
}

}  // namespace

std::optional<Closest> core::closest_target(const GenericShape& shape, const TargetSet& targets,
                                            float range) {
  Neighbor best{};
  if (!can_move(shape) || !valid(culling_box(shape)) ||
      search(ShapeQuery(shape, targets), targets, range, {&best, 1}) == 0)
    return std::nullopt;
  std::optional<Closest> found = targets.with_target_at(
      best.index, [&](const ShapeRef& target) { return closest(shape, target); });
  found->index = best.index;
  return found;
}

std::optional<Neighbor> nearest(Vec2 point, const TargetsRef& targets, Distance range,
                                Filter filter) {
  Neighbor best{};
  if (search(PointQuery{point}, TargetSet(targets, filter), range.value, {&best, 1}) == 0)
    return std::nullopt;
  return best;
}

void k_nearest(Vec2 point, const TargetsRef& targets, std::size_t k, std::vector<Neighbor>& found,
               Distance range, Filter filter) {
  const TargetSet set(targets, filter);
  found.resize(std::min(k, set.size()));
  found.resize(search(PointQuery{point}, set, range.value, found));
}

void nearest_each(const Column<float>& x, const Column<float>& y, const TargetsRef& targets,
                  std::size_t k, std::span<Neighbor> out, Distance range, Filter filter) {
  SharedLength shared;
  const simd::Field field_x = shared.checked("the x of the points", x);
  const simd::Field field_y = shared.checked("the y of the points", y);
  const std::size_t points = shared.length();
  if (points != 0) require_index("k", k, SIZE_MAX / points);
  require_length("the output, k entries per point,", out.size(), points * k);
  TargetSet set(targets, filter, points);
  std::fill(out.begin(), out.end(), Neighbor{no_index, infinity});
  const FloatReader xs(field_x);
  const FloatReader ys(field_y);
  for (std::size_t i = 0; i < points; ++i) {
    set.set_query(i);
    search(PointQuery{{xs[i], ys[i]}}, set, range.value, out.subspan(i * k, k));
  }
}

std::optional<Closest> closest(const ShapeRef& shape, const TargetsRef& targets, Distance range,
                               Filter filter) {
  return closest_target(GenericShape(shape), TargetSet(targets, filter), range.value);
}

void closest_each(const ShapeView& shapes, const TargetsRef& targets,
                  std::span<std::optional<Closest>> out, Distance range, Filter filter) {
  require_length("the output", out.size(), shapes.size());
  TargetSet set(targets, filter, out.size());
  const AnyReader reader(internal(shapes));
  for (std::size_t i = 0; i < out.size(); ++i) {
    set.set_query(i);
    out[i] = closest_target(reader[i], set, range.value);
  }
}

}  // namespace graze
