#include "mover/move_circle_fast.hpp"

#include <optional>

#include "geometry/overlap.hpp"
#include "geometry/time_span.hpp"
#include "mover/body.hpp"
#include "mover/inflated_solid.hpp"
#include "mover/move_one.hpp"

namespace graze::core {

namespace {

struct Clearance {
  Vec normal;
  double gap;
};

/// A rect inflated by the circle's radius, relative to where the centre starts.
struct RoundedRect {
  DoubleRect box;
  double radius;

  /// Requires a centre outside the rect.
  Clearance clearance_at(Vec place) const {
    const Vec away = place - clamp(place, box);
    const double distance = length(away);
    return {{away.x / distance, away.y / distance}, distance - radius};
  }

  /// Requires a move that crosses the start's tangent. A time of 1 or more is a miss. None if the
  /// move leaves the face or the corner that it starts beside.
  std::optional<double> time_of_impact(const Clearance& start, Vec move) const {
    if (start.normal.x == 0 || start.normal.y == 0) {
      const double t = start.gap / -dot(move, start.normal);
      const Vec away = move * t - clamp(move * t, box);
      return cross(away, start.normal) == 0 ? std::optional(t) : std::nullopt;
    }
    const Vec corner = clamp(Vec{0, 0}, box);
    const double t = lesser(inside_disc(-corner, move, radius).enter, 1.0);
    return is_zero(clamp(move * t, box) - corner) ? std::optional(t) : std::nullopt;
  }
};

/// `find` succeeds if at most one solid is within `reach` of a point, and that is a plain rect.
struct Wall {
  bool find(const SolidGroups& groups, Vec2 center, double reach) {
    const Vec middle = to_double(center);
    const auto half = static_cast<float>(reach);
    const Rect around = grown(Rect{center, center}, {half, half});
    bool simple = true;
    groups.visit_along(around, {0, 0}, [&](const Solid& other, const ShapeRef& shape) {
      const Rect* own = shape.get_if<Rect>();
      const Rect bounds = own != nullptr ? *own : culling_box(GenericShape(shape));
      const Vec away = middle - clamp(middle, to_double(bounds));
      // What a search visits beyond `around` must not count.
      if (!valid(bounds) || !overlap(bounds, around) || !(dot(away, away) < reach * reach))
        return 1.0;
      simple = !found && own != nullptr && !other.one_way && !is_zero(away);
      found = true;
      rect = bounds;
      group = other.group;
      index = other.index;
      return simple ? 1.0 : -1.0;
    });
    return simple;
  }

  bool found = false;
  Rect rect{};
  std::uint32_t group = 0, index = 0;
};

}  // namespace

bool move_circle_fast(const Circle& body, Vec2 delta, const SolidGroups& groups,
                      MoveResult& result) {
  const double radius = body.radius;
  const Vec move = to_double(delta);
  const Vec center = to_double(body.center);
  const Vec magnitude{std::abs(center.x) + radius, std::abs(center.y) + radius};
  const double skin = skin_for(magnitude, 2 * radius);
  const double margin = skin * tolerance::probe_in_skins;
  const double distance = length(move);
  // A NaN fails these too.
  if (!(distance < radius && margin < radius / 2 &&
        magnitude.x + magnitude.y < double{tolerance::usual_number}) ||
      groups.may_move())
    return false;

  Wall near;
  if (!near.find(groups, body.center, radius + distance + margin)) return false;
  set_free(moved(delta, {0, 0}), result);
  if (!near.found) return true;

  const RoundedRect rounded{{to_double(near.rect.min) - center, to_double(near.rect.max) - center},
                            radius};
  const auto size_along = [&](Vec normal) {
    return std::abs(normal.x) * magnitude.x + std::abs(normal.y) * magnitude.y;
  };
  Clearance side = rounded.clearance_at({0, 0});
  if (side.gap < -skin) return false;
  Vec end = move;
  if (runs_into(move, side.normal) && side.gap + dot(move, side.normal) < 0) {
    const bool rests = side.gap <= size_along(side.normal) * tolerance::resting;
    const std::optional<double> t = rests ? 0 : rounded.time_of_impact(side, move);
    if (!t) return false;
    if (*t < 1) {
      if (!rests) side = rounded.clearance_at(move * *t);
      const Vec along{-side.normal.y, side.normal.x};
      end = move * *t + along * (dot(move, along) * (1 - *t));
      Internals::append(result.hits) = {near.group, near.index, to_float(side.normal)};
    }
  }

  // As in `fix_rounding`, with one try.
  Circle there = moved(body, result.travel = to_float(end));
  side = rounded.clearance_at(to_double(there.center) - center);
  if (side.gap < skin && overlap(there, near.rect)) {
    const double lift =
        greater(-side.gap, 0.0) + size_along(side.normal) * double{tolerance::rounding};
    there = moved(body,
                  result.travel = to_float(to_double(there.center) - center + side.normal * lift));
    const Vec place = to_double(there.center) - center;
    if (overlap(there, near.rect) || dot(place, end) < 0) return false;
    side = rounded.clearance_at(place);
  }
  const double touch = side.normal.x != 0 && side.normal.y != 0
                           ? skin
                           : skin_for({size_along(side.normal), 0}, 2 * radius);
  if (side.gap <= touch * tolerance::touch_in_skins) {
    note_wall(side.normal, result);
    result.wall_normal = to_float(side.normal);
  }
  return true;
}

}  // namespace graze::core
