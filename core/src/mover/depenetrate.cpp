// Depenetration: the shortest straight move that leaves the union of the solids and obeys the
// centre rule. Five likely directions are marched first, and a branch and bound then probes for a
// better one.

#include "mover/depenetrate.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "geometry/convex/depenetration.hpp"
#include "mover/centres.hpp"
#include "mover/thin_seams.hpp"

namespace graze::core {

namespace {

/// Limits for a compound body, where each place that is tried costs a test of every part.
constexpr int most_marched_probes = 6;
constexpr int most_searched_probes = 24;
constexpr int most_scouted_probes = 48;
constexpr std::size_t few_parts = 8;

/// The body's penetration into one inflated solid, by default at the start of the frame.
class Embedding {
 public:
  Embedding(const SolidCache& around, const InflatedSolid& inflated, Vec place, double now = 0)
      : inflated_(inflated), body_(around.body), now_(now) {
    if (inflated.solid.one_way) return;
    if (may_lie_in_seam(inflated, body_) && lies_in_seam(around, inflated, place, now))
      widening_ = 2 * body_.skin * tolerance::buried_in_skins;
    const InflatedSolid::Plane plane = inflated.nearest(place - inflated.shift_at(now));
    depth = widening_ - plane.gap;
    normal = plane.normal;
  }

  bool is_deep() const { return depth > body_.skin * tolerance::buried_in_skins; }

  MinkowskiDifference difference() const {
    MinkowskiDifference pair(body_.part(inflated_.body_part), inflated_.part,
                             {inflated_.shift_at(now_), body_.size, 0});
    pair.radius += widening_ + inflated_.padding;
    return pair;
  }

  /// Negative if the body is outside.
  double depth = -forever;
  Vec normal{0, 0};

 private:
  const InflatedSolid& inflated_;
  const Body& body_;
  double now_;
  /// Gives a thin solid in a seam of the body some depth.
  double widening_ = 0;
};

/// A straight move out of the solids that the body starts in.
struct ExitRay {
  Vec direction;
  double length = 0;
  /// The solid that the body leaves last.
  Solid last{};

  void lengthen(const MinkowskiDifference& inside, const Solid& solid) {
    const double exit = inside.exit(direction, 0);
    if (std::tuple(exit, solid.mobile, solid.id()) > std::tuple(length, last.mobile, last.id()))
      last = solid;
    length = greater(exit, length);
  }

  /// The length at which the body has also left every solid that follows; infinite past `limit`.
  double marched(const SolidCache& around, std::size_t scout, double limit) const {
    const Body& body = around.body;
    double distance = length;
    const auto goes_further = [&](std::size_t body_part) {
      const double from = distance;
      const Vec place = direction * from;
      const auto leave = [&](const InflatedSolid& inflated) {
        if (const Embedding embedding(around, inflated, place); embedding.depth > body.skin)
          distance = greater(embedding.difference().exit(direction, 0), distance);
      };
      around.for_each_at(place, 0, leave, body_part);
      return distance != from;
    };
    for (int probes = 0; distance <= limit;) {
      if (scout != all_parts && goes_further(scout)) continue;
      if (body.parts() > 1 && probes++ == most_marched_probes) break;
      if (!goes_further(all_parts)) return distance;
    }
    return forever;
  }

  /// Whether the body lies against a solid in this direction, and is pressed from the other side,
  /// so that leaving by `exit` would be a leap. A move has no memory, so this judges by geometry.
  bool is_pressed(const SolidCache& around, Vec exit) const {
    const Body& body = around.body;
    const double leap = core::length(exit);
    const double across = body.extent_along(unit(exit));
    const bool is_shallow = length < body.extent_along(direction) - body.skin;
    if (last.mobile ? length >= leap - body.skin && leap <= across / 2
                    : !is_shallow || leap <= greater(across, length))
      return false;
    bool backed = false;
    const Vec move = direction * lesser(length, body.size);
    around.for_each({{0, 0}, move, 0, 0}, 1, [&](const InflatedSolid& inflated) {
      const Solid& solid = inflated.solid;
      const bool is_more_of_last = !is_shallow && solid.mobile && is_zero(solid.move - last.move);
      if (solid.one_way || is_more_of_last || Embedding(around, inflated, {0, 0}).is_deep()) return;
      const auto entry = inflated.entry(-inflated.shift_at(0), move, body.skin);
      backed = backed || (entry && entry->t <= 1 && runs_into(direction, entry->plane.normal) &&
                          entry->plane.gap <= body.skin * tolerance::touch_in_skins);
    });
    return backed;
  }
};

/// The shortest move in any direction, if it is below `limit`.
std::optional<Vec> shortest_exit(const SolidCache& around, std::size_t scout, double limit) {
  const Body& body = around.body;
  int probes = 0;
  int scouted = 0;
  const auto gave_up = [&] {
    return body.parts() > 1 && (probes > most_searched_probes || scouted > most_scouted_probes);
  };
  const auto near = [&](Vec place, double /*reach*/, ObstacleSet::Visit visit) {
    if (gave_up()) return;
    // Ties go by id, so that the order of the search cannot matter.
    using Rank = std::tuple<double, std::uint64_t, std::size_t, std::size_t>;
    std::optional<Rank> deepest;
    std::optional<MinkowskiDifference> pair;
    const auto offer = [&](const InflatedSolid& inflated) {
      const Embedding embedding(around, inflated, place);
      const Rank rank(-embedding.depth, inflated.solid.id(), inflated.solid_part,
                      inflated.body_part);
      if (embedding.depth <= body.skin / 4 || (deepest && *deepest < rank)) return;
      deepest = rank;
      pair = embedding.difference();
    };
    if (scout != all_parts) {
      ++scouted;
      around.for_each_at(place, 0, offer, scout);
    }
    if (!pair) {
      ++probes;
      around.for_each_at(place, 0, offer);
    }
    if (pair) visit(*pair);
  };
  const auto allows = [&](Vec place) {
    return !gave_up() && keeps_centres_out(around, {0, 0}, place, 0);
  };
  return shortest_translation({near, allows, {{0, 0}, body.size, 0}, true}, 0, limit);
}

/// A long move would teleport a body along the corridor that it turned in, or through rock. But
/// only the game can put a convex body's centre in a fixed solid, so such a body may cross that
/// solid, if it has an end.
double longest_exit(const SolidCache& around, Vec delta, std::span<const ExitRay> rays) {
  constexpr double most_sizes = 1024;
  const Body& body = around.body;
  const Burial burial = burial_of(around);
  if (burial == Burial::none) return body.size;
  double most = greater(2 * body.size, length(delta));
  if (burial == Burial::in_fixed_solid && body.parts() == 1) {
    for (const ExitRay& ray : rays)
      most = greater(lesser(ray.length, most_sizes * body.size), most);
  }
  return most;
}

}  // namespace

bool ends_buried(const SolidCache& around) {
  bool buried = false;
  around.for_each_at({0, 0}, 1, [&](const InflatedSolid& inflated) {
    buried = buried || Embedding(around, inflated, {0, 0}, 1).is_deep();
  });
  return buried;
}

std::optional<Vec> depenetrate(const SolidCache& around, Vec delta) {
  const Body& body = around.body;
  std::optional<std::tuple<double, std::uint64_t, double, double, std::size_t>> deepest;
  around.for_each_at({0, 0}, 0, [&](const InflatedSolid& inflated) {
    const Embedding embedding(around, inflated, {0, 0});
    if (!embedding.is_deep()) return;
    const std::tuple own(embedding.depth, inflated.solid.id(), embedding.normal.x,
                         embedding.normal.y, inflated.body_part);
    deepest = std::max(deepest.value_or(own), own);
  });
  if (!deepest) return Vec{0, 0};
  const auto [depth, id, normal_x, normal_y, deepest_part] = *deepest;
  // A body of many parts tries each place with one part, its scout, before it tries them all.
  const std::size_t scout = body.parts() > few_parts ? deepest_part : all_parts;

  std::array<ExitRay, 5> rays{{{{1, 0}}, {{-1, 0}}, {{0, 1}}, {{0, -1}}, {{normal_x, normal_y}}}};
  around.for_each_at({0, 0}, 0, [&](const InflatedSolid& inflated) {
    const Embedding embedding(around, inflated, {0, 0});
    if (!embedding.is_deep()) return;
    const MinkowskiDifference inside = embedding.difference();
    for (ExitRay& ray : rays) ray.lengthen(inside, inflated.solid);
  });

  double limit = longest_exit(around, delta, rays) + body.skin * tolerance::probe_in_skins;
  std::optional<Vec> exit;
  for (const ExitRay& ray : rays) {
    const double distance = ray.marched(around, scout, limit);
    if (distance > limit || !keeps_centres_out(around, {0, 0}, ray.direction * distance, 0))
      continue;
    exit = ray.direction * distance;
    limit = distance - body.skin;
  }
  if (limit > depth) {
    if (const std::optional<Vec> shortest = shortest_exit(around, scout, limit)) exit = shortest;
  }
  if (!exit || std::any_of(rays.begin(), rays.end(),
                           [&](const ExitRay& ray) { return ray.is_pressed(around, *exit); }))
    return std::nullopt;
  return exit;
}

}  // namespace graze::core
