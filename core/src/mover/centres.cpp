#include "mover/centres.hpp"

#include <algorithm>

#include "geometry/convex/minkowski_difference.hpp"

namespace graze::core {

namespace {

/// A centre may pass from a solid into the next one of the same or a later class. So the piston
/// that has swallowed a body is no bridge into the wall behind it.
enum class Mobility : std::uint8_t { fixed, resting, moving, no_solid };

Mobility mobility_of(const Solid& solid) {
  return !solid.mobile         ? Mobility::fixed
         : is_zero(solid.move) ? Mobility::resting
                               : Mobility::moving;
}

Vec centre_of(const Convex& part) {
  Vec sum{0, 0};
  for (std::size_t i = 0; i < part.size; ++i) sum = sum + part[i].point;
  return sum * (1 / static_cast<double>(part.size));
}

/// Follows single points through the solids, which are widened a little to close their seams.
class PointProbe {
 public:
  PointProbe(const SolidCache& around, double now)
      : around_(around), now_(now), radius_(around.body.skin * tolerance::centre_in_skins) {}

  Burial burial_of(Vec point) const {
    const Mobility least = solids_around(point, {1, 0}).mobility;
    return least == Mobility::no_solid ? Burial::none
           : least == Mobility::fixed  ? Burial::in_fixed_solid
                                       : Burial::in_mobile_solid;
  }

  /// Whether the point enters no solid on its way, other than those that it needs to get out.
  bool can_move(Vec point, Vec move) const {
    const Vec direction = unit(move);
    const double distance = length(move);
    // Near the largest float, a move can overflow.
    if (!(distance < forever)) return false;
    const Enclosing start = solids_around(point, direction);
    double outside = 0;
    for (double exit = start.exit; exit > 0 && outside < distance;) {
      // Rounding can hide the exit from a vast solid. Growing steps still end the walk.
      outside += greater(exit + radius_, outside / 128);
      exit = solids_around(point + direction * outside, direction).exit;
    }
    bool enters = false;
    around_.for_each_part_along(point, move, [&](const Solid& solid, const Convex& part) {
      const double skipped = mobility_of(solid) < start.mobility ? 0 : outside;
      enters = enters || (skipped < distance && seen_from(point + direction * skipped, solid, part)
                                                    .entry(direction * (distance - skipped)));
    });
    return !enters;
  }

 private:
  struct Enclosing {
    /// How far the point must go to leave every solid around it.
    double exit = 0;
    /// The class of the least mobile solid around the point.
    Mobility mobility = Mobility::no_solid;
  };

  MinkowskiDifference seen_from(Vec point, const Solid& solid, const Convex& part) const {
    return {Convex::segment(point, point, radius_), part, {solid.move * (now_ - 1), 0, 0}};
  }

  Enclosing solids_around(Vec point, Vec direction) const {
    Enclosing found;
    around_.for_each_part_along(point, {0, 0}, [&](const Solid& solid, const Convex& part) {
      const MinkowskiDifference inside = seen_from(point, solid, part);
      if (!(inside.gap({0, 0}).size < 0)) return;
      found.exit = greater(inside.exit(direction, 0), greater(found.exit, radius_));
      found.mobility = std::min(found.mobility, mobility_of(solid));
    });
    return found;
  }

  const SolidCache& around_;
  double now_, radius_;
};

}  // namespace

// A turn can swing a part of an outline through a wall, but not its pivot. Such a part is free to
// come back.
bool keeps_centres_out(const SolidCache& around, Vec from, Vec to, double now) {
  const Body& body = around.body;
  const PointProbe probe(around, now);
  const bool has_pivot = body.surrounds_pivot();
  if (has_pivot && !probe.can_move(from, to - from)) return false;
  for (std::size_t i = 0; i < body.parts(); ++i) {
    const Vec centre = centre_of(body.part(i));
    if (!probe.can_move(from + centre, to - from) && (!has_pivot || probe.can_move(from, centre)))
      return false;
  }
  return true;
}

Burial burial_of(const SolidCache& around) {
  const PointProbe probe(around, 0);
  Burial found = Burial::none;
  for (std::size_t i = 0; i < around.body.parts() && found == Burial::none; ++i)
    found = probe.burial_of(centre_of(around.body.part(i)));
  return found;
}

}  // namespace graze::core
