#include "mover/one_way.hpp"

#include <optional>
#include <tuple>

#include "geometry/convex/minkowski_difference.hpp"

namespace graze::core {

namespace {

/// One edge of a solid's part, without its radius.
struct Edge {
  Vec from, to, normal;

  bool passes(Vec point, double slack) const {
    const Vec along{-normal.y, normal.x};
    return std::abs(dot(point - from, normal)) <= slack && dot(point - from, along) >= -slack &&
           dot(to - point, along) >= -slack;
  }
};

bool are_parallel(Vec a, Vec b) { return std::abs(cross(a, b)) <= tolerance::same_slope; }

/// The points of a part that lie furthest in a direction, within `slack`, measured across it.
Span support_span(const Convex& part, Vec direction, double slack, Vec across) {
  const double furthest = extent_of(part, direction).high - part.radius;
  Span span;
  for (std::size_t i = 0; i < part.size; ++i) {
    if (dot(part[i].point, direction) < furthest - slack) continue;
    span = {lesser(dot(part[i].point, across), span.low),
            greater(dot(part[i].point, across), span.high)};
  }
  return span;
}

/// A body's contact with the floor of one one-way part.
class Landing {
 public:
  Landing(const SolidCache& around, const MoverConfig& config, const InflatedSolid& floor,
          Vec normal, Vec place, double now)
      : around_(around),
        body_(around.body),
        config_(config),
        floor_(floor),
        normal_(normal),
        place_(place),
        now_(now),
        slack_(body_.skin * tolerance::buried_in_skins) {}

  bool holds() const {
    if (!is_sunk_in([](const InflatedSolid&) { return true; })) return true;
    if (is_sunk_in_part(floor_.solid.id(), floor_.solid_part)) return false;
    const auto [first, last] = contact_ends();
    return !(is_covered(first) && is_covered(last)) && !is_sunk_further_on(first, -1) &&
           !is_sunk_further_on(first, 1);
  }

 private:
  /// Calls `visit(inflated)` with the one-way solids around the body and just under it.
  template <class Visit>
  void for_each_near(const Visit& visit) const {
    const Vec lift = config_.upwards(2 * slack_);
    around_.for_each({place_ + lift, config_.upwards(-body_.size) - lift, now_, 0}, 1,
                     [&](const InflatedSolid& inflated) {
                       if (inflated.solid.one_way) visit(inflated);
                     });
  }

  template <class Visit>
  void for_each_edge(const InflatedSolid& inflated, const Visit& visit) const {
    const Convex& part = inflated.part;
    const Vec shift = inflated.shift_at(now_);
    for (std::size_t i = 0; i < part.size && part.size > 1; ++i) {
      visit(Edge{part[i].point + shift, part[(i + 1) % part.size].point + shift,
                 outward_normal(part[i].edge)});
    }
  }

  /// A thin platform that lies in the seam between two parts of the body is deep in neither, so
  /// such a body is also tried a little higher.
  template <class Chosen>
  bool is_sunk_in(const Chosen& chosen) const {
    const Vec lift = config_.upwards(body_.parts() > 1 ? 2 * slack_ : 0);
    bool sunk = false;
    around_.for_each({place_, lift, now_, 0}, 1, [&](const InflatedSolid& inflated) {
      if (sunk || !inflated.solid.one_way || !chosen(inflated)) return;
      const Vec at = place_ - inflated.shift_at(now_);
      sunk = inflated.nearest(at).gap < -slack_ ||
             (!is_zero(lift) && inflated.nearest(at + lift).gap < -body_.skin);
    });
    return sunk;
  }

  bool is_sunk_in_part(std::uint64_t id, std::size_t part) const {
    return is_sunk_in([&](const InflatedSolid& inflated) {
      return inflated.solid.id() == id && inflated.solid_part == part;
    });
  }

  /// The ends of the stretch of the floor that the body lies on. They coincide unless both are
  /// flat.
  std::pair<Vec, Vec> contact_ends() const {
    const Vec along{-normal_.y, normal_.x};
    const Vec shift = floor_.shift_at(now_);
    const Span floor = support_span(floor_.part, normal_, slack_, along);
    const Span foot = support_span(body_.part(floor_.body_part), -normal_, slack_, along);
    const double height = extent_of(floor_.part, normal_).high - floor_.part.radius;
    const auto on_floor = [&](double of_foot) {
      const double distance = of_foot + dot(place_ - shift, along);
      return normal_ * height + along * clamp(distance, floor.low, floor.high) + shift;
    };
    return {on_floor(foot.low), on_floor(foot.high)};
  }

  /// Whether another one-way part lies face to face on the floor at this point.
  bool is_covered(Vec point) const {
    bool covered = false;
    for_each_edge(floor_, [&](const Edge& top) {
      if (!(top.normal.y * config_.up > 0) || !top.passes(point, slack_)) return;
      for_each_near([&](const InflatedSolid& other) {
        if (other.part.size < 3) return;
        for_each_edge(other, [&](const Edge& bottom) {
          covered =
              covered || (dot(top.normal, bottom.normal) < 0 &&
                          are_parallel(top.normal, bottom.normal) && bottom.passes(point, slack_));
        });
      });
    });
    return covered;
  }

  /// Follows the floor from a point, edge by edge, towards +x or -x to the end of the body. At a
  /// fork it takes the straighter edge, so a ramp that branches off is another floor.
  bool is_sunk_further_on(Vec point, double side) const {
    const double end = place_.x + (side > 0 ? body_.box.max.x : body_.box.min.x);
    for (Vec normal = normal_; (end - point.x) * side > 0;) {
      using Rank = std::tuple<double, std::uint64_t, std::size_t>;
      std::optional<Rank> best;
      Edge next{};
      for_each_near([&](const InflatedSolid& inflated) {
        for_each_edge(inflated, [&](Edge edge) {
          const bool goes_straight_on =
              are_parallel(edge.normal, normal) && edge.passes(point, slack_);
          if ((edge.to.x - edge.from.x) * side < 0) std::swap(edge.from, edge.to);
          if (config_.slant_of(edge.normal) != Slant::floor ||
              !((edge.to.x - point.x) * side > 0) || length(edge.to - point) <= slack_ ||
              !(goes_straight_on || length(edge.from - point) <= slack_))
            return;
          const Rank rank(-dot(edge.normal, normal), inflated.solid.id(), inflated.solid_part);
          if (best && *best < rank) return;
          best = rank;
          next = edge;
        });
      });
      if (!best) return false;
      if (is_sunk_in_part(std::get<1>(*best), std::get<2>(*best))) return true;
      point = next.to;
      normal = next.normal;
    }
    return false;
  }

  const SolidCache& around_;
  const Body& body_;
  const MoverConfig& config_;
  const InflatedSolid& floor_;
  Vec normal_, place_;
  double now_;
  /// Points this close together count as one.
  double slack_;
};

}  // namespace

bool holds_body(const SolidCache& around, const MoverConfig& config, const InflatedSolid& inflated,
                Vec normal, Vec place, double now) {
  return config.slant_of(normal) == Slant::floor &&
         Landing(around, config, inflated, normal, place, now).holds();
}

double extra_drop(const SolidCache& around, const MoverConfig& config, Vec start, Vec delta) {
  if (!around.groups.may_move() || !(delta.y * config.up < 0)) return 0;
  const double skin = around.body.skin;
  const double inside = config.drop_through ? skin * tolerance::touch_in_skins : -skin;
  double drop = 0;
  around.for_each_at(start, 0, [&](const InflatedSolid& lift) {
    if (!lift.solid.one_way || lift.nearest(start - lift.shift_at(0)).gap > inside) return;
    const InflatedSolid::Plane end = lift.nearest(start + delta);
    if (end.gap >= -skin * tolerance::buried_in_skins &&
        config.slant_of(end.normal) == Slant::floor)
      drop = greater(-dot(lift.solid.move, end.normal) / std::abs(end.normal.y), drop);
  });
  return drop;
}

}  // namespace graze::core
