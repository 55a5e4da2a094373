#include "mover/rounding_fixup.hpp"

#include <tuple>

#include "mover/centres.hpp"

namespace graze::core {

namespace {

bool are_opposite(Vec a, Vec b) {
  return dot(a, b) < 0 && std::abs(cross(a, b)) <= tolerance::same_slope;
}

/// A solid that the rounded body overlaps.
struct Intrusion {
  InflatedSolid::Plane plane{};
  /// If the overlap is at a sharp corner, the other face there.
  std::optional<InflatedSolid::Plane> beside;
  /// Where the rounded body is.
  Vec place{};
};

class RoundingFixup {
 public:
  RoundingFixup(const SolidCache& around, const MoverConfig& config, bool rising, bool may_wedge)
      : around_(around),
        body_(around.body),
        config_(config),
        may_land_(!rising),
        may_wedge_(may_wedge) {}

  std::optional<Vec> from(Vec first) {
    constexpr int most_tries = 24;
    Vec place = first;
    for (int tries = 0; tries < most_tries && finite(to_float(place)); ++tries, share_ *= 1.5) {
      const Body::Placed there = body_.placed(place);
      const std::optional<Intrusion> inside = deepest(there);
      if (!inside) {
        const bool is_short =
            length(there.place - first) < body_.thickness / 4 && body_.parts() == 1;
        if (tries == 0 || is_short || keeps_centres_out(around_, first, there.place, 1))
          return place;
        break;
      }
      may_land_ = may_land_ && tries < 3;
      if (wedged_ || !are_opposite(last_.plane.normal, inside->plane.normal)) {
        if (!lift(*inside, place)) break;
      } else if (may_wedge_) {
        place = wedge(*inside);
      } else if (!go_round_corner(*inside, place)) {
        break;
      }
    }
    return std::nullopt;
  }

 private:
  /// Moves `place` just out of one solid. False if that is too far.
  bool lift(const Intrusion& inside, Vec& place) {
    const Vec normal = inside.plane.normal;
    const Vec last = last_.plane.normal;
    // A lift off a floor is vertical, or the body would creep. In a wedge it follows the other
    // side.
    const Vec direction = wedged_ && dot(*wedged_, normal) < 1 - tolerance::same_slope
                              ? Vec{-wedged_->y, wedged_->x}
                          : dot(last, normal) < 0    ? Vec{-last.y, last.x}
                          : config_.is_floor(normal) ? config_.upwards(1)
                                                     : normal;
    const double step = (body_.magnitude_along(normal) + std::abs(dot(place, normal))) * share_ +
                        double{tolerance::least_float};
    const double lack = greater(-inside.plane.gap, 0.0) + step;
    // Along a round corner the gap opens faster than its tangent says.
    const double most = inside.plane.on_corner ? lack + 2 * std::sqrt(lack * body_.size) : forever;
    const Vec move = direction * clamp(lack / dot(direction, normal), -most, most);
    for (std::size_t axis = 0; axis < 2; ++axis) {
      if (move[axis] != 0) place[axis] = inside.place[axis] + move[axis];
    }
    last_ = inside;
    return manhattan(move) <= body_.size + body_.skin * tolerance::probe_in_skins;
  }

  /// Leaves a gap that is too narrow by its end, if the body is at a corner of either side.
  bool go_round_corner(const Intrusion& inside, Vec& place) {
    const Intrusion corner = inside.beside ? inside : last_;
    place = corner.place;
    last_ = {};
    return corner.beside && lift({*corner.beside, std::nullopt, corner.place}, place);
  }

  /// The place flush with the floor or the left wall of a gap that is too narrow. The body always
  /// rests on that side, so that it cannot jitter between the two.
  Vec wedge(const Intrusion& inside) {
    const Vec normal = inside.plane.normal;
    const double side = std::abs(normal.x) > std::abs(normal.y) ? normal.x : normal.y * config_.up;
    const Intrusion firm = side > 0 ? inside : last_;
    wedged_ = firm.plane.normal;
    share_ = tolerance::push_step / 2;
    last_ = {};
    return firm.place - firm.plane.normal * firm.plane.gap;
  }

  /// The inflated solid decides the cases that are clear by a margin, and `overlaps` the rest.
  bool overlaps(const InflatedSolid& inflated, const InflatedSolid::Plane& plane,
                const Body::Placed& there, double unsure) const {
    const double computed =
        std::abs(plane.normal.x * there.place.x) + std::abs(plane.normal.y * there.place.y);
    // A turned frame adds the rounding of its own products.
    const double turned = body_.view.turn != nullptr ? body_.skin * double{tolerance::rounding} : 0;
    const double doubt = unsure + turned + computed * tolerance::parallel +
                         (inflated.in_double ? 0 : inflated.radius * double{tolerance::rim});
    if (plane.gap >= doubt && inflated.padding == 0) return false;
    const double stray = manhattan(there.stray);
    if (plane.gap < -(doubt + body_.skin * double{tolerance::rounding}) && body_.parts() == 1 &&
        (stray == 0 || !inflated.other_face_near(plane.face, there.place, stray)))
      return true;
    return around_.overlaps(there.shape, inflated.solid);
  }

  std::optional<Intrusion> deepest(const Body::Placed& there) const {
    std::optional<Intrusion> found;
    std::tuple<double, std::uint64_t, std::size_t, std::size_t> least{forever, 0, 0, 0};
    around_.for_each_at(there.place, 1, [&](const InflatedSolid& inflated) {
      InflatedSolid::Plane plane = inflated.nearest(there.place);
      if (inflated.solid.one_way && !(may_land_ && plane.gap >= -body_.skin &&
                                      config_.slant_of(plane.normal) == Slant::floor))
        return;
      if (wedged_ && plane.gap >= -body_.skin * tolerance::buried_in_skins &&
          are_opposite(*wedged_, plane.normal))
        return;
      if (plane.gap > body_.skin) return;
      const Body::Shift shift = body_.shift_along(plane.normal, there.stray);
      plane.gap += inflated.padding + shift.size;
      const std::tuple rank(plane.gap, inflated.solid.id(), inflated.solid_part,
                            inflated.body_part);
      if (!(rank < least) || !overlaps(inflated, plane, there, shift.doubt)) return;
      least = rank;
      found = {plane, std::nullopt, there.place};
      const double reach = body_.skin * tolerance::deepest_in_seams;
      if (const auto other = inflated.other_face_near(plane.face, there.place, reach))
        found->beside = inflated.plane(*other, there.place);
    });
    return found;
  }

  const SolidCache& around_;
  const Body& body_;
  const MoverConfig& config_;
  bool may_land_, may_wedge_;
  /// The size of the next lift's extra step, as a share of the coordinates.
  double share_ = tolerance::push_step;
  /// The solid that the body was last lifted out of.
  Intrusion last_;
  /// In a gap that is too narrow by rounding, the normal of the side that the body rests on.
  std::optional<Vec> wedged_;
};

}  // namespace

std::optional<Vec> fix_rounding(const SolidCache& around, const MoverConfig& config, Vec place,
                                bool rising) {
  const std::optional<Vec> clear = RoundingFixup(around, config, rising, false).from(place);
  return clear ? clear : RoundingFixup(around, config, rising, true).from(place);
}

}  // namespace graze::core
