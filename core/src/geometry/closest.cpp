// The nearest points of two shapes: the least gap over their pairs of convex parts.

#include <graze/contact.hpp>
#include <graze/nearest.hpp>

#include "geometry/convex/common_point.hpp"
#include "geometry/convex/convex_pair.hpp"
#include "geometry/generic_pairs.hpp"

namespace graze {

using namespace core;

namespace {

Closest closest_at(const NearestPoints& nearest) {
  const auto [normal, gap] = nearest.axis;
  return {static_cast<float>(gap), in_float(nearest.on_b + normal * gap), in_float(nearest.on_b),
          0};
}

Closest closest_at(Vec2 shared) { return {0, shared, shared, 0}; }

}  // namespace

std::optional<Closest> closest(const ShapeRef& a, const ShapeRef& b) {
  const GenericShape first(a);
  const GenericShape second(b);
  // The float test of a circle may find an overlap that is not there in double.
  const bool is_round = is_round_pair(first, second);
  if (is_round && !(can_move(first) && can_move(second))) return std::nullopt;
  if (is_round && overlaps(a, b)) return closest_at(*contact_point(a, b));
  if (is_one_part(first) && is_one_part(second)) {
    if (const auto nearest = convex_nearest(first, second)) return closest_at(*nearest);
  }
  if (const std::optional<Vec2> shared = contact_point(a, b)) return closest_at(*shared);

  const ShapePair shapes(first, second);
  const std::optional<PartsSeparation> found = shapes.closest({0, 0}, forever);
  if (!found) return std::nullopt;
  // Beside a vast shape, rounding hides a gap that the boxes still show.
  const double gap =
      greater(found->gap.is_apart() ? found->gap.size : 0,
              distance_between(to_double(padded(first).box), to_double(padded(second).box)));
  if (gap == 0 && found->gap.is_overlap()) return closest_at(point_in_both(first, second));
  const Vec normal = found->gap.normal;
  return closest_at(
      {{normal, gap}, touching_point(shapes, found->part_a, found->part_b, normal * -gap, normal)});
}

}  // namespace graze
