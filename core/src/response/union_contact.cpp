// The minimum translation out of the union of many targets. It is the search of
// geometry/convex/depenetration.hpp, which takes its obstacles from the broad phase.

#include "response/union_contact.hpp"

#include <tuple>

#include "geometry/convex/convex_part.hpp"
#include "geometry/convex/depenetration.hpp"
#include "queries/overlap.hpp"

namespace graze {

using namespace core;

namespace {

/// Visits the one pair of parts that blocks a place most. Ties go by index, so that neither the
/// form of the targets nor the order of a search can matter.
void visit_deepest(const GenericShape& shape, const TargetSet& targets, Vec place, double clearance,
                   ObstacleSet::Visit visit) {
  std::optional<std::tuple<double, std::uint32_t>> least;
  MinkowskiDifference deepest;
  const Rect box = padded_box(grown(to_double(culling_box(shape)), {clearance, clearance}), place);
  targets.for_each_near(box, {0, 0}, [&](std::uint32_t handle) {
    const ShapePair shapes(shape, targets.generic(handle));
    int left = 16;
    shapes.any_near(place, clearance, [&](std::size_t i, std::size_t j) {
      const MinkowskiDifference pair = shapes.difference(i, j);
      const Separation gap = pair.gap(place);
      if (!is_obstacle(pair, gap, clearance)) return false;
      if (const std::tuple rank(gap.size, targets.index_of(handle)); !least || rank < *least) {
        least = rank;
        deepest = pair;
      }
      return --left == 0;
    });
  });
  if (least) visit(deepest);
}

}  // namespace

std::optional<Contact> core::union_contact(const GenericShape& shape, const TargetSet& targets) {
  // No push can be shorter than the one out of any convex target, so that is tried first.
  std::optional<Contact> longest;
  std::uint32_t longest_index = no_index;
  bool overlapping = false;
  list_overlaps(shape, targets, [&](const std::uint32_t* found, std::size_t size) {
    overlapping = overlapping || size != 0;
    for (const std::uint32_t index : std::span(found, is_one_part(shape) ? size : 0)) {
      const std::optional<Contact> own = targets.with_target_at(index, [&](const ShapeRef& target) {
        return is_one_part(target) ? contact(shape, target) : std::nullopt;
      });
      if (!own ||
          (longest && std::pair(own->depth, longest_index) < std::pair(longest->depth, index)))
        continue;
      longest = own;
      longest_index = index;
    }
  });
  if (!overlapping) return std::nullopt;

  const auto is_blocked = [&](const GenericShape& there) {
    return find_overlap(there, targets, Wanted::any) != no_index;
  };
  // A shape without area could be pushed into a seam, where it overlaps neither side.
  const LocalShape local(shape, {0, 0});
  if (longest &&
      (local.size == 0 || (!local.may_be_thin(0) && !is_blocked(moved(shape, longest->push)))))
    return longest;

  const auto search = [&](double clearance) {
    const auto near = [&](Vec place, double reach, ObstacleSet::Visit visit) {
      visit_deepest(shape, targets, place, reach, visit);
    };
    const auto anywhere = [](Vec /*place*/) { return true; };
    const Frame frame{{0, 0}, local.rounded_from, 0};
    return shortest_translation({near, anywhere, frame, true}, clearance, forever)
        .value_or(Vec{0, 0});
  };
  return verified_contact(shape, search, is_blocked);
}

std::optional<Contact> contact(const ShapeRef& shape, const TargetsRef& targets, Filter filter) {
  return union_contact(GenericShape(shape), TargetSet(targets, filter));
}

}  // namespace graze
