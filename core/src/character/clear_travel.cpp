#include "character/clear_travel.hpp"

#include <tuple>

namespace graze::core {

namespace {

class Lifter {
 public:
  Lifter(const Surroundings& around, const Gait& gait, bool rising)
      : around_(around), body_(around.body), gait_(gait), may_land_(!rising) {}

  std::optional<Vec2> from(Vec place) {
    constexpr int most_tries = 24;
    const Vec first = place;
    Vec last_normal{0, 0};
    auto share = double{tolerance::push_step};
    for (int tries = 0; tries < most_tries; ++tries, share *= 1.5) {
      const Vec2 travel = narrow(place);
      if (!finite(travel)) break;
      const Body::Placed there = body_.placed(travel);
      const std::optional<Barrier::Plane> inside = deepest(there);
      if (!inside) return travel;
      may_land_ = may_land_ && tries < 3;
      const Vec normal = inside->normal;
      const double opposed = dot(last_normal, normal);
      if (opposed < 0 && std::abs(cross(last_normal, normal)) <= tolerance::same_slope &&
          !wedged_) {
        // A gap of just its size. A body that goes straight along that keeps its line.
        wedged_ = normal;
        const double across = dot(first, normal);
        place = first - normal * (std::abs(across) <= body_.skin ? across : 0);
        last_normal = {0, 0};
        continue;
      }
      // Off a floor it goes straight up, or it would creep. In a wedge it follows the other side.
      const Vec direction = wedged_                  ? Vec{-wedged_->y, wedged_->x}
                            : opposed < 0            ? Vec{-last_normal.y, last_normal.x}
                            : gait_.is_floor(normal) ? gait_.upwards(1)
                                                     : normal;
      const double step = (body_.magnitude_along(normal) + std::abs(dot(place, normal))) * share +
                          double{tolerance::least_float};
      const Vec lift = direction * ((greater(-inside->gap, 0.0) + step) / dot(direction, normal));
      if (!(std::abs(lift.x) + std::abs(lift.y) <=
            body_.size + body_.skin * tolerance::probe_in_skins))
        break;
      for (std::size_t axis = 0; axis < 2; ++axis) {
        if (lift[axis] != 0) place[axis] = there.place[axis] + lift[axis];
      }
      last_normal = normal;
    }
    return std::nullopt;
  }

 private:
  /// Barriers decide what is clear by a margin, and the library's own test the rest.
  bool overlaps(const Barrier& barrier, const Barrier::Plane& plane, const Body::Placed& there,
                double unsure) const {
    const double computed =
        std::abs(plane.normal.x * there.place.x) + std::abs(plane.normal.y * there.place.y);
    const double doubt = unsure + computed * tolerance::parallel +
                         (barrier.in_double ? 0 : barrier.radius * double{tolerance::rim});
    if (plane.gap >= doubt && body_.padding == 0) return false;
    const double stray = std::abs(there.stray.x) + std::abs(there.stray.y);
    if (plane.gap < -(doubt + body_.skin * double{tolerance::rounding}) && body_.parts() == 1 &&
        (stray == 0 || !barrier.other_face_near(plane.face, there.place, stray)))
      return true;
    return around_.groups.overlaps(there.shape, barrier.solid);
  }

  std::optional<Barrier::Plane> deepest(const Body::Placed& there) const {
    std::optional<Barrier::Plane> found;
    std::tuple<double, std::uint64_t, std::size_t, std::size_t> least{forever, 0, 0, 0};
    around_.for_each_at(there.place, 1, [&](const Barrier& barrier) {
      Barrier::Plane plane = barrier.nearest(there.place);
      if (barrier.solid.one_way &&
          !(may_land_ && plane.gap >= -body_.skin && gait_.slant_of(plane.normal) == Slant::floor))
        return;
      if (wedged_ && plane.gap >= -body_.skin * tolerance::buried_in_skins &&
          std::abs(cross(*wedged_, plane.normal)) <= tolerance::same_slope)
        return;
      if (plane.gap > body_.skin) return;
      const Body::Shift shift = body_.shift_along(plane.normal, there.stray);
      plane.gap += body_.padding + shift.size;
      const std::tuple rank(plane.gap, barrier.solid.name(), barrier.solid_part, barrier.body_part);
      if (!(rank < least) || !overlaps(barrier, plane, there, shift.doubt)) return;
      least = rank;
      found = plane;
    });
    return found;
  }

  const Surroundings& around_;
  const Body& body_;
  const Gait& gait_;
  bool may_land_;
  /// The normal of a gap that is too narrow by rounding.
  std::optional<Vec> wedged_;
};

}  // namespace

std::optional<Vec2> clear_travel(const Surroundings& around, const Gait& gait, Vec place,
                                 bool rising) {
  return Lifter(around, gait, rising).from(place);
}

}  // namespace graze::core
