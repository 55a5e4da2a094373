#include "character/slide_settle.hpp"

#include "narrow/overlap.hpp"

namespace graze::core {

namespace {

/// Lifts the box out of one obstacle after another. A corner can be left by two ways, so a lift
/// that leads nowhere is taken back.
class Settler {
 public:
  Settler(const SlideBody& body, bool may_wedge) : body_(body), may_wedge_(may_wedge) {}

  /// `lifted` holds, by axis, the side to which the box was last lifted.
  std::optional<Vec2> from(Vec place, Vec lifted, bool may_land) {
    if (tries_left_-- <= 0) return std::nullopt;
    const Vec2 position = SlideBody::in_range(place);
    const Vec at = wide(position);
    const std::optional<Obstacle> culprit = first_overlapped(position, lifted, may_land);
    if (!culprit) return position;

    const auto depth = [&](std::size_t axis, double side) {
      return body_.depth(at, *culprit, axis, side, 1);
    };
    const Vec sides{depth(0, -1) < depth(0, 1) ? -1.0 : 1.0,
                    depth(1, -body_.up()) < depth(1, body_.up()) ? -body_.up() : body_.up()};
    const bool x_first = depth(0, sides.x) < depth(1, sides.y) ||
                         (depth(0, sides.x) == depth(1, sides.y) && sides.y != body_.up());
    for (const std::size_t axis : {x_first ? 0U : 1U, x_first ? 1U : 0U}) {
      const double side = sides[axis];
      if (!(depth(axis, side) <= tolerance::deepest_in_seams * body_.rounding(at))) break;
      if (lifted[axis] == -side && !(may_wedge_ && side == firm_side(axis))) continue;
      Vec next = at;
      Vec next_lifted = lifted;
      next[axis] = body_.flush(axis, side, culprit->face(axis, side, 1));
      if (!culprit->one_way) next_lifted[axis] = side;
      if (const std::optional<Vec2> end = from(next, next_lifted, false)) return end;
    }
    return std::nullopt;
  }

 private:
  /// A wedged box always rests on this side, so that it does not jitter between the two.
  double firm_side(std::size_t axis) const { return axis == 0 ? 1 : body_.up(); }

  bool wedges(Vec at, const Obstacle& obstacle, std::size_t axis, Vec lifted) const {
    // It depends on neither the move nor the other axis, or a box could outgrow the gap it is in.
    const Vec size = body_.size();
    const double play =
        lesser((std::abs(at[axis]) + tolerance::seam_sizes * largest(size)) * tolerance::wedge,
               lesser(size.x, size.y) * tolerance::most_skin);
    return may_wedge_ && lifted[axis] == firm_side(axis) &&
           body_.depth(at, obstacle, axis, -firm_side(axis), 1) <= play;
  }

  std::optional<Obstacle> first_overlapped(Vec2 position, Vec lifted, bool may_land) const {
    const Vec at = wide(position);
    const Rect box{position, moved(position, narrow(body_.size()))};
    std::optional<Obstacle> first;
    body_.for_each_near(at, {}, [&](const Obstacle& obstacle) {
      if (!overlap(box, Rect{narrow(obstacle.min), narrow(obstacle.max)})) return;
      // Feet that sank into a one-way top by less than the skin would sink further every frame.
      if (obstacle.one_way && !(may_land && body_.borders(at, obstacle, 1, body_.up(), 1))) return;
      if (wedges(at, obstacle, 0, lifted) || wedges(at, obstacle, 1, lifted)) return;
      if (!first ||
          std::pair(!obstacle.one_way, obstacle.name) < std::pair(!first->one_way, first->name)) {
        first = obstacle;
      }
    });
    return first;
  }

  const SlideBody& body_;
  bool may_wedge_;
  int tries_left_ = 32;
};

}  // namespace

std::optional<Vec2> settle(const SlideBody& body, Vec place, bool rising) {
  if (const std::optional<Vec2> clear = Settler(body, false).from(place, {}, !rising)) return clear;
  return Settler(body, true).from(place, {}, !rising);
}

}  // namespace graze::core
