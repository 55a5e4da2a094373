// Shape casts and ray casts. The kernels find the candidates, and `impact` tests each one.

#include <algorithm>
#include <graze/sweep.hpp>

#include "base/heap_sort.hpp"
#include "casts/first_hit.hpp"

namespace graze {

using namespace core;

namespace {

template <class Mover>
std::optional<Hit> hit_shape(const Mover& mover, Vec2 delta, const ShapeRef& target) {
  if (!can_sweep(mover, delta)) return std::nullopt;
  return with_kind(target, [&](const auto& typed) { return hit_of(mover, delta, typed, 0); });
}

template <class Mover>
void all_hits(const Mover& mover, Vec2 delta, const TargetSet& targets, std::vector<Hit>& hits) {
  hits.clear();
  if (!can_sweep(mover, delta)) return;
  auto visit = [&](std::uint32_t handle) {
    const std::optional<Hit> hit = targets.with_target(handle, [&](const auto& target) {
      return hit_of(mover, delta, target, targets.index_of(handle));
    });
    if (hit) hits.push_back(*hit);
    return time_limit(1);
  };
  if (targets.is_sparse(body(mover))) {
    const auto ranked = [&](std::uint32_t handle) {
      visit(handle);
      return any_rank;
    };
    targets.search(hull_key(mover, delta), ranked, any_rank);
  } else {
    targets.visit_along(path_of(padded(body(mover)), delta), visitor(visit, time_limit(1)));
  }
  const auto rank = [](const Hit& hit) {
    return rank_of(hit_key(hit.t, hit.started_inside), hit.index);
  };
  heap_sort(hits, [&](const Hit& p, const Hit& q) { return rank(p) < rank(q); });
}

}  // namespace

std::optional<Hit> sweep(const ShapeRef& shape, Vec2 delta, const ShapeRef& target) {
  return with_kind(shape, [&](const auto& mover) { return hit_shape(mover, delta, target); });
}

std::optional<Hit> sweep(const ShapeRef& shape, Vec2 delta, const TargetsRef& targets,
                         Filter filter) {
  const TargetSet set(targets, filter);
  return with_kind(shape, [&](const auto& mover) { return first_hit(mover, delta, set); });
}

void sweep_all(const ShapeRef& shape, Vec2 delta, const TargetsRef& targets, std::vector<Hit>& hits,
               Filter filter) {
  const TargetSet set(targets, filter);
  with_kind(shape, [&](const auto& mover) { all_hits(mover, delta, set, hits); });
}

std::optional<Hit> raycast(Vec2 origin, Vec2 delta, const ShapeRef& target) {
  return hit_shape(Ray{origin}, delta, target);
}

std::optional<Hit> raycast(Vec2 origin, Vec2 delta, const TargetsRef& targets, Filter filter) {
  return first_hit(Ray{origin}, delta, TargetSet(targets, filter));
}

void raycast_all(Vec2 origin, Vec2 delta, const TargetsRef& targets, std::vector<Hit>& hits,
                 Filter filter) {
  all_hits(Ray{origin}, delta, TargetSet(targets, filter), hits);
}

}  // namespace graze
