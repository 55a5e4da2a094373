#include "character/slide_escape.hpp"

namespace graze::core {

namespace {

bool buried(const SlideBody& body, Vec place, const Obstacle& obstacle) {
  // Without a skin, a box that is flush in float would count as inside by its sum's rounding.
  const double deep = greater(body.skin(), largest(place) * 2 * double{tolerance::rounding});
  return !obstacle.one_way && body.depth(place, obstacle, 0, 0) > deep &&
         body.depth(place, obstacle, 1, 0) > deep;
}

/// A straight move out of all the solids that the box is buried in.
struct Way {
  std::size_t axis;
  double side;
  double length = 0;
  /// Of the solid that it takes longest to leave.
  bool mobile = false;
  /// Whether another solid is in the way, and whether the box lies against one.
  bool blocked = false;
  bool backed = false;

  Vec move() const { return axis == 0 ? Vec{side * length, 0} : Vec{0, side * length}; }

  void look_ahead(const SlideBody& body, Vec place) {
    const Vec end = place + move();
    body.for_each_near(place, move(), [&](const Obstacle& obstacle) {
      if (obstacle.one_way || buried(body, place, obstacle) ||
          body.depth(place, obstacle, 1 - axis, 0) <= body.skin() ||
          body.depth(place, obstacle, axis, side, 0) <= body.skin() ||
          body.depth(end, obstacle, axis, -side, 0) <= body.skin()) {
        return;
      }
      blocked = true;
      backed = backed || body.depth(place, obstacle, axis, -side, 0) >= -body.rounding(place);
    });
  }

  /// Whether a solid has pressed the box against another, so that leaving by `exit` would be a
  /// leap. A slide remembers nothing, so this goes by the look of it.
  bool squeezes(const SlideBody& body, const Way& exit) const {
    if (!backed) return false;
    const double across = body.size()[exit.axis];
    if (mobile) return length < exit.length || exit.length > across / 2;
    // A press that has stopped may be passed as still. It leaves a gap, which a wall does not.
    return length < body.size()[axis] - body.skin() && exit.length > greater(across, length);
  }
};

}  // namespace

std::optional<Vec> escape(const SlideBody& body, Vec place) {
  std::array<Way, 4> ways{{{0, 1}, {0, -1}, {1, 1}, {1, -1}}};
  bool inside = false;
  body.for_each_near(place, {}, [&](const Obstacle& obstacle) {
    if (!buried(body, place, obstacle)) return;
    inside = true;
    for (Way& way : ways) {
      const double depth = body.depth(place, obstacle, way.axis, way.side, 0);
      if (depth >= way.length) way.mobile = obstacle.mobile || (way.mobile && depth == way.length);
      way.length = greater(depth, way.length);
    }
  });
  if (!inside) return place;

  const Way* exit = nullptr;
  for (Way& way : ways) {
    if (!(way.length < double{largest_float})) continue;
    way.look_ahead(body, place);
    if (!way.blocked && (exit == nullptr || way.length < exit->length)) exit = &way;
  }
  if (exit == nullptr) return std::nullopt;
  for (const Way& way : ways) {
    if (way.squeezes(body, *exit)) return std::nullopt;
  }
  return place + exit->move();
}

}  // namespace graze::core
