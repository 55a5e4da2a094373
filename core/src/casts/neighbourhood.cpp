#include "casts/neighbourhood.hpp"

#include "search/path.hpp"

namespace graze::core {

namespace {

/// Whether a target, or any target inside a hull, can affect the result.
using Matters = FunctionRef<bool(const GenericShape& hull, Fit fit)>;

/// Calls `visit(handle, shape)` until it returns false, for the targets that pass `matters`. All
/// must lie on the path of `box`. A pile of identical targets is rejected by one test.
template <class Visit>
void for_each_target(const Neighbourhood& around, const Rect& box, Vec2 move, Matters matters,
                     const Visit& visit) {
  const TargetSet& targets = around.targets;
  bool goes_on = true;
  const auto take = [&](std::uint32_t handle) {
    const GenericShape target =
        targets.with_target(handle, [](const auto& own) { return GenericShape(own); });
    goes_on = goes_on && (!matters(target, Fit::loose) || visit(handle, target));
    return goes_on ? any_rank : 0;
  };
  if (!around.handles.empty()) {
    for (const std::uint32_t handle : around.handles) take(handle);
  } else if (targets.can_rank()) {
    targets.search([&](const ShapeRef& hull,
                       Fit fit) { return matters(GenericShape(hull), fit) ? 0 : no_key; },
                   take, any_rank);
  } else {
    auto take_all = [&](std::uint32_t handle) {
      take(handle);
      return time_limit(1);
    };
    targets.visit_along(path_of(padded(box), move), visitor(take_all, time_limit(1)));
  }
}

}  // namespace

std::optional<TargetPinch> first_pinch(const ThinPath& path, double until,
                                       const Neighbourhood& around) {
  const auto search = [&](double begin, double end, TargetVisit visit) {
    const ThinPath rest{path.from + path.move * begin, path.move, path.part};
    const auto matters = [&](const GenericShape& hull, Fit fit) {
      return rest.reaches(padded(hull).box, end - begin) &&
             (fit != Fit::identical || path.touched_parts(hull, end) != 0);
    };
    const Vec2 start = to_float(rest.from);
    for_each_target(around, {start, start}, to_float(path.move * (end - begin)), matters,
                    [&](std::uint32_t handle, const GenericShape& target) {
                      visit(rank_of(around.targets.index_of(handle), handle), target);
                      return true;
                    });
  };
  const std::optional<Pinch> found = first_pinch(path, until, search);
  if (!found) return std::nullopt;
  // A pinch within one target is already part of that target's impact.
  int touched = 0;
  search(0, until, [&](std::uint64_t /*id*/, const GenericShape& target) {
    touched += path.touched_parts(target, until) != 0 ? 1 : 0;
  });
  if (touched < 2) return std::nullopt;
  return TargetPinch{found->t, static_cast<std::uint32_t>(found->target)};
}

void add_neighbours(UnionSurface& surface, const HitZone& zone, const Neighbourhood& around,
                    FunctionRef<bool(const Circle&)> may_touch,
                    FunctionRef<bool(std::uint32_t handle)> is_chosen) {
  const auto matters = [&](const GenericShape& hull, Fit fit) {
    // The boxes of a whole heap of circles can meet the zone.
    const auto* round = hull.get_if<Circle>();
    if (round != nullptr && !may_touch(widened(*round, padded(*round).margin.x))) return false;
    return zone.meets(padded(hull).box) && (fit != Fit::identical || surface.depends_on(hull));
  };
  // The first neighbour changes the slack, and so which identical targets matter: search twice.
  for (const bool all : {false, true}) {
    for_each_target(around, zone.box, {0, 0}, matters,
                    [&](std::uint32_t handle, const GenericShape& target) {
                      if (!is_chosen(handle)) return true;
                      surface.add(target);
                      return all || !around.handles.empty();
                    });
    if (!around.handles.empty()) break;
  }
}

}  // namespace graze::core
