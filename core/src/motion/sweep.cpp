// Sweeps and rays. The kernels name the targets that might be hit, and `impact` decides each.

#include <algorithm>
#include <graze/sweep.hpp>

#include "motion/first_hit.hpp"

namespace graze {

using namespace motion;

namespace {

template <class Mover, class Target>
std::optional<Hit> hit_one(const Mover& mover, Vec2 delta, const Target& target,
                           std::uint32_t index) {
  const std::optional<Impact> found = impact(mover, delta, target);
  if (!found) return std::nullopt;
  Hit hit{};
  describe(mover, delta, target, *found, index, hit);
  hit.travel = safe_travel(mover, delta, found->entry.t,
                           [&](const auto& there) { return overlap(there, target); });
  return hit;
}

template <class Mover>
std::optional<Hit> hit_shape(const Mover& mover, Vec2 delta, const AnyShape& target) {
  if (!can_hit(mover, delta)) return std::nullopt;
  return std::visit([&](const auto& typed) { return hit_one(mover, delta, typed, 0); }, target);
}

template <class Mover>
void all_hits(const Mover& mover, Vec2 delta, const TargetSet& targets, std::vector<Hit>& hits) {
  hits.clear();
  if (!can_hit(mover, delta)) return;
  auto visit = [&](std::uint32_t handle) {
    const std::optional<Hit> hit = targets.with_target(handle, [&](const auto& target) {
      return hit_one(mover, delta, target, targets.index_of(handle));
    });
    if (hit) hits.push_back(*hit);
    return as_limit(1);
  };
  targets.visit_along(padded(body(mover), delta).path(delta), visitor(visit, as_limit(1)));
  std::sort(hits.begin(), hits.end(), [](const Hit& p, const Hit& q) {
    return Rank{p.t, p.started_inside, p.index} < Rank{q.t, q.started_inside, q.index};
  });
}

}  // namespace

std::optional<Hit> sweep(const AnyShape& shape, Vec2 delta, const AnyShape& target) {
  return std::visit([&](const auto& mover) { return hit_shape(mover, delta, target); }, shape);
}

std::optional<Hit> sweep(const AnyShape& shape, Vec2 delta, const Targets& targets,
                         std::uint32_t mask) {
  const TargetSet set(targets, mask);
  return std::visit([&](const auto& mover) { return first_hit(mover, delta, set); }, shape);
}

void sweep_all(const AnyShape& shape, Vec2 delta, const Targets& targets, std::vector<Hit>& hits,
               std::uint32_t mask) {
  const TargetSet set(targets, mask);
  std::visit([&](const auto& mover) { all_hits(mover, delta, set, hits); }, shape);
}

std::optional<Hit> raycast(Vec2 origin, Vec2 delta, const AnyShape& target) {
  return hit_shape(Ray{origin}, delta, target);
}

std::optional<Hit> raycast(Vec2 origin, Vec2 delta, const Targets& targets, std::uint32_t mask) {
  return first_hit(Ray{origin}, delta, TargetSet(targets, mask));
}

void raycast_all(Vec2 origin, Vec2 delta, const Targets& targets, std::vector<Hit>& hits,
                 std::uint32_t mask) {
  all_hits(Ray{origin}, delta, TargetSet(targets, mask), hits);
}

}  // namespace graze
