// Point queries. The edge of an outline is outside it, so a point between two of them is in
// neither. Probes all round the point tell such a seam from a surface.

#include "queries/point.hpp"

#include <array>
#include <graze/batch.hpp>

#include "base/heap_sort.hpp"

namespace graze {

using namespace core;

std::uint32_t core::seam_owner(Vec2 point, const TargetSet& targets) {
  // The probes reach past any crack that the rounding of a pose leaves.
  float reach = 0;
  targets.for_each_near({point, point}, {0, 0}, [&](std::uint32_t handle) {
    const GenericShape target = targets.generic(handle);
    if (!target.turns() || !holds(culling_box(target), point)) return;
    const Vec2 margin = padded(target).margin;
    reach = greater(greater(margin.x, margin.y) / 4, reach);
  });
  if (reach == 0) return no_index;

  // No direction is along an axis or a diagonal, as seams tend to be.
  constexpr std::array<Vec2, 8> directions{{{0.93F, 0.37F},
                                            {0.37F, 0.93F},
                                            {-0.37F, 0.93F},
                                            {-0.93F, 0.37F},
                                            {-0.93F, -0.37F},
                                            {-0.37F, -0.93F},
                                            {0.37F, -0.93F},
                                            {0.93F, -0.37F}}};
  unsigned filled = 0;
  std::uint32_t lowest = no_index;
  targets.for_each_near(square_around(point, reach), {0, 0}, [&](std::uint32_t handle) {
    const GenericShape target = targets.generic(handle);
    for (std::size_t i = 0; i < directions.size(); ++i) {
      const Vec2 probe = moved(point, {directions[i].x * reach, directions[i].y * reach});
      if (!contains(target, probe)) continue;
      filled |= 1U << i;
      lowest = lesser(targets.index_of(handle), lowest);
    }
  });
  return filled + 1 == 1U << directions.size() ? lowest : no_index;
}

void query_point(Vec2 point, const TargetsRef& targets, std::vector<std::uint32_t>& hits,
                 Filter filter) {
  const TargetSet set(targets, filter);
  hits.clear();
  if (!valid(point)) return;
  const Vec2 near = in_float(to_double(point));
  set.for_each_near({near, near}, {0, 0}, [&](std::uint32_t handle) {
    if (set.with_target(handle, [&](const auto& target) { return holds(target, point); }))
      hits.push_back(set.index_of(handle));
  });
  heap_sort(hits);
  if (!hits.empty() || !finite(point)) return;
  if (const std::uint32_t owner = seam_owner(point, set); owner != no_index) hits.push_back(owner);
}

}  // namespace graze
