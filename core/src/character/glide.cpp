#include "character/glide.hpp"

#include <optional>

#include "character/barrier.hpp"
#include "character/body.hpp"
#include "character/move_one.hpp"
#include "narrow/overlap.hpp"
#include "narrow/time_span.hpp"

namespace graze::core {

namespace {

struct Course {
  Vec normal;
  double gap;
};

/// A rect as a circle meets it, measured from where the centre starts.
struct Block {
  WideRect box;
  double radius;

  /// The centre is outside the rect.
  Course way_to(Vec place) const {
    const Vec away = place - clamp(place, box);
    const double distance = length(away);
    return {{away.x / distance, away.y / distance}, distance - radius};
  }

  /// For a move that crosses the tangent at the start. From 1 on it is a miss. None if the move
  /// leaves the face or the corner that it starts beside.
  std::optional<double> time_of_impact(const Course& start, Vec move) const {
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

/// The still, solid rect within `reach` of a point, if there is just that or nothing.
struct Wall {
  bool find(const SolidGroups& groups, Vec2 center, double reach) {
    const Vec middle = wide(center);
    const auto half = static_cast<float>(reach);
    const Rect around = grown(Rect{center, center}, {half, half});
    bool simple = true;
    groups.visit_along(around, {0, 0}, [&](const Solid& other, const ShapeRef& shape) {
      const Rect* own = shape.get_if<Rect>();
      const Rect bounds = own != nullptr ? *own : culling_box(Figure(shape));
      const Vec away = middle - clamp(middle, wide(bounds));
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

bool glide(const Circle& body, Vec2 delta, const SolidGroups& groups, MoveResult& result) {
  const double radius = body.radius;
  const Vec move = wide(delta);
  const Vec center = wide(body.center);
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

  const Block block{{wide(near.rect.min) - center, wide(near.rect.max) - center}, radius};
  const auto size_along = [&](Vec normal) {
    return std::abs(normal.x) * magnitude.x + std::abs(normal.y) * magnitude.y;
  };
  Course way = block.way_to({0, 0});
  if (way.gap < -skin) return false;
  Vec end = move;
  if (runs_into(move, way.normal) && way.gap + dot(move, way.normal) < 0) {
    const bool rests = way.gap <= size_along(way.normal) * tolerance::resting;
    const std::optional<double> t = rests ? 0 : block.time_of_impact(way, move);
    if (!t) return false;
    if (*t < 1) {
      if (!rests) way = block.way_to(move * *t);
      const Vec along{-way.normal.y, way.normal.x};
      end = move * *t + along * (dot(move, along) * (1 - *t));
      Internals::append(result.hits, {near.group, near.index, narrow(way.normal)});
    }
  }

  // As in `clear_travel`, with one try.
  Circle there = moved(body, result.travel = narrow(end));
  way = block.way_to(wide(there.center) - center);
  if (way.gap < skin && overlap(there, near.rect)) {
    const double lift =
        greater(-way.gap, 0.0) + size_along(way.normal) * double{tolerance::rounding};
    there = moved(body, result.travel = narrow(wide(there.center) - center + way.normal * lift));
    const Vec place = wide(there.center) - center;
    if (overlap(there, near.rect) || dot(place, end) < 0) return false;
    way = block.way_to(place);
  }
  const double touch = way.normal.x != 0 && way.normal.y != 0
                           ? skin
                           : skin_for({size_along(way.normal), 0}, 2 * radius);
  if (way.gap <= touch * tolerance::touch_in_skins) {
    note_wall(way.normal, result);
    result.wall_normal = narrow(way.normal);
  }
  return true;
}

}  // namespace graze::core
