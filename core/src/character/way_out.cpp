#include "character/way_out.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "narrow/convex/escape.hpp"

namespace graze::core {

namespace {

/// Negative unless the body starts inside.
double burial(const Barrier& barrier, const Body& body) {
  if (barrier.solid.one_way) return -forever;
  return -barrier.nearest(barrier.solid.move).gap - body.skin * tolerance::buried_in_skins;
}

Difference at_start(const Barrier& barrier, const Body& body) {
  return {body.part(barrier.body_part), barrier.part, {-barrier.solid.move, body.size}};
}

/// A straight move out of all the solids that the body is buried in.
struct Passage {
  Vec direction;
  double length = 0;
  /// Of the solid that it takes longest to leave.
  bool mobile = false;
  /// Whether another solid is in the way, and whether the body lies against one.
  bool blocked = false, backed = false;

  void lengthen(const Difference& inside, bool is_mobile) {
    const double exit = inside.exit(direction, 0);
    if (exit >= length) mobile = is_mobile || (mobile && exit == length);
    length = greater(exit, length);
  }

  void look_ahead(const Surroundings& around) {
    blocked = !(length < double{largest_float});
    if (blocked) return;
    const Body& body = around.body;
    around.for_each({{0, 0}, direction * length, 0, 0}, 1, [&](const Barrier& barrier) {
      if (barrier.solid.one_way || burial(barrier, body) > 0) return;
      const auto entry = barrier.entry(barrier.solid.move, direction * length, body.skin);
      if (!entry || entry->t > 1 || !runs_into(direction, entry->plane.normal)) return;
      blocked = true;
      backed = backed || entry->plane.gap <= body.skin * tolerance::touch_in_skins;
    });
  }

  /// Whether leaving by `exit` would be a leap. A move remembers nothing, so this goes by the look
  /// of it, as in `slide`.
  bool squeezes(const Body& body, const Passage& exit) const {
    if (!backed) return false;
    const double across = body.extent_along(exit.direction);
    if (mobile) return length < exit.length - body.skin || exit.length > across / 2;
    return length < body.extent_along(direction) - body.skin &&
           exit.length > greater(across, length);
  }
};

/// In any direction, and clear of all solids, unless that is further than the body is large.
std::optional<Passage> shortest_way(const Surroundings& around) {
  // Each look tries every part of the body, so one of several parts gives up early.
  constexpr int most_looks = 24;
  int looks = 0;
  const auto near = [&](Vec place, double /*reach*/, Enclosure::Visit visit) {
    if (around.body.parts() > 1 && ++looks > most_looks) return;
    // In the order of their names, as that of a search must not count.
    using Name = std::tuple<std::uint64_t, std::size_t, std::size_t>;
    std::optional<std::pair<double, Name>> deepest;
    std::optional<Difference> pair;
    around.for_each_at(place, 0, [&](const Barrier& barrier) {
      const std::pair rank(barrier.nearest(place + barrier.solid.move).gap,
                           Name(barrier.solid.name(), barrier.solid_part, barrier.body_part));
      if (barrier.solid.one_way || rank.first >= -around.body.skin / 4 ||
          (deepest && *deepest < rank))
        return;
      deepest = rank;
      pair = at_start(barrier, around.body);
    });
    if (pair) visit(*pair);
  };
  const std::optional<Vec> found =
      escape({near, {{0, 0}, around.body.size}, true}, 0, around.body.size);
  if (!found || looks > most_looks) return std::nullopt;
  Passage way{unit(*found), length(*found)};
  // Nothing can be jumped by less than that, and a slanted way out of a corner grazes the next
  // tiles.
  if (way.length > around.body.thickness / 2) way.look_ahead(around);
  return way;
}

}  // namespace

std::optional<Vec> way_out_of_solids(const Surroundings& around) {
  const Body& body = around.body;
  std::optional<std::tuple<double, std::uint64_t, double, double>> deepest;
  around.for_each_at({0, 0}, 0, [&](const Barrier& barrier) {
    const double depth = burial(barrier, body);
    if (!(depth > 0)) return;
    const Vec normal = barrier.nearest(barrier.solid.move).normal;
    const std::tuple own(depth, barrier.solid.name(), normal.x, normal.y);
    deepest = std::max(deepest.value_or(own), own);
  });
  if (!deepest) return Vec{0, 0};

  std::array<Passage, 5> ways{
      {{{1, 0}}, {{-1, 0}}, {{0, 1}}, {{0, -1}}, {{std::get<2>(*deepest), std::get<3>(*deepest)}}}};
  around.for_each_at({0, 0}, 0, [&](const Barrier& barrier) {
    if (!(burial(barrier, body) > 0)) return;
    const Difference inside = at_start(barrier, body);
    for (Passage& way : ways) way.lengthen(inside, barrier.solid.mobile);
  });
  std::optional<Passage> exit;
  const auto consider = [&](const Passage& way) {
    if (!way.blocked && (!exit || way.length < exit->length - body.skin)) exit = way;
  };
  for (Passage& way : ways) {
    way.look_ahead(around);
    consider(way);
  }
  const double least = std::get<0>(*deepest) + body.skin * (tolerance::buried_in_skins + 1);
  if (!exit || exit->length > least) {
    if (const std::optional<Passage> shortest = shortest_way(around)) consider(*shortest);
  }
  if (!exit || std::any_of(ways.begin(), ways.end(),
                           [&](const Passage& way) { return way.squeezes(body, *exit); }))
    return std::nullopt;
  return exit->direction * exit->length;
}

}  // namespace graze::core
