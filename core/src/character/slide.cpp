// A slide plays one frame out in time. The box and the moving obstacles go along straight lines.
// At each hit the box takes on the obstacle's speed along that axis: zero for a wall, so it slides,
// or a platform's, so it is pushed. Still obstacles are simply those that move by zero.

#include <graze/slide.hpp>
#include <optional>

#include "character/slide_escape.hpp"
#include "character/slide_settle.hpp"
#include "narrow/time_span.hpp"

namespace graze {

using namespace core;

namespace {

struct Collision {
  /// From now.
  double delay;
  std::size_t axis;
  /// The side of the obstacle that the box is on.
  double side;
  Obstacle obstacle;
};

/// One attempt at the frame.
class Attempt {
 public:
  Attempt(const SlideBody& body, Vec start, Vec wanted, double skin)
      : body_(body), start_(start), wanted_(wanted), skin_(skin), place_(start), speed_(wanted) {}

  /// Keeps the box on the platform that it stands on.
  void ride(const Obstacle& platform) { hold({0, 1, body_.up(), platform}); }

  /// Plays to the end, unless the box is squeezed: then it returns the obstacle to blame.
  std::optional<Obstacle> play() {
    constexpr int most_hits = 24;
    for (int count = 0; count < most_hits; ++count) {
      const std::optional<Collision> hit = next_hit();
      advance(hit ? hit->delay : 1 - now_);
      if (!hit) {
        finished_ = true;
        break;
      }
      const std::size_t axis = hit->axis;
      const std::optional<Collision>& opposite = holder_[axis];
      if (opposite && opposite->side != hit->side && earlier_[axis] == hit->obstacle.name) {
        return to_blame(*hit, *opposite);
      }
      hold(*hit);
      const double face = hit->obstacle.face(axis, hit->side, now_);
      place_[axis] = hit->side > 0 ? face : face - body_.size()[axis];
      release_lip(1 - axis);
    }
    return std::nullopt;
  }

  /// Free axes are summed in one step and held ones lie flush, so neither gathers rounding.
  Vec end() const {
    Vec place = place_;
    for (std::size_t axis = 0; axis < 2 && finished_; ++axis) {
      if (const std::optional<Collision>& hit = holder_[axis]) {
        place[axis] = body_.flush(axis, hit->side, hit->obstacle.face(axis, hit->side, 1));
      } else if (!earlier_[axis]) {
        place[axis] = start_[axis] + wanted_[axis];
      }
    }
    return place;
  }

  bool landed() const { return holder_[1] && holder_[1]->side == body_.up(); }

 private:
  void advance(double delay) {
    place_ = {place_[0] + speed_[0] * delay, place_[1] + speed_[1] * delay};
    now_ += delay;
  }

  void hold(const Collision& hit) {
    std::optional<Collision>& holder = holder_[hit.axis];
    if (holder) earlier_[hit.axis] = holder->obstacle.name;
    holder = hit;
    speed_[hit.axis] = hit.obstacle.move[hit.axis];
  }

  /// What seemed a wall may turn out, once the box has landed, to be the lip of the next tile.
  void release_lip(std::size_t axis) {
    std::optional<Collision>& holder = holder_[axis];
    if (!holder || skin_ == 0) return;
    if (std::abs(body_.depth(place_, holder->obstacle, 1 - axis, now_)) > skin_) return;
    earlier_[axis] = holder->obstacle.name;
    holder.reset();
    speed_[axis] = wanted_[axis];
  }

  /// The one that closes in faster. The box passes through it, so still obstacles always hold.
  static Obstacle to_blame(const Collision& a, const Collision& b) {
    const auto closing = [](const Collision& hit) {
      return hit.side * hit.obstacle.move[hit.axis];
    };
    return closing(a) >= closing(b) ? a.obstacle : b.obstacle;
  }

  std::optional<Collision> next_hit() const {
    const double left = 1 - now_;
    std::optional<Collision> first;
    body_.for_each_near(
        place_, {speed_[0] * left, speed_[1] * left}, [&](const Obstacle& obstacle) {
          const std::optional<Collision> hit = hit_on(obstacle, left);
          if (hit && (!first || hit->delay < first->delay ||
                      (hit->delay == first->delay && obstacle.name < first->obstacle.name))) {
            first = hit;
          }
        });
    return first;
  }

  /// Only an obstacle that would get through the skin counts.
  std::optional<Collision> hit_on(const Obstacle& obstacle, double left) const {
    const Vec relative{speed_[0] - obstacle.move[0], speed_[1] - obstacle.move[1]};
    const auto slab = [&](std::size_t axis) {
      return between(skin_ - body_.depth(place_, obstacle, axis, -1, now_),
                     body_.depth(place_, obstacle, axis, 1, now_) - skin_, relative[axis]);
    };
    const SlabSpan crossing(slab(0), slab(1));
    const std::size_t axis = crossing.vertical ? 1 : 0;
    if (!crossing.happens_before(left) || relative[axis] == 0) return std::nullopt;

    const double side = relative[axis] > 0 ? -1 : 1;
    const double depth = body_.depth(place_, obstacle, axis, side, now_);
    if (obstacle.one_way ? axis != 1 || side != body_.up() || depth > body_.skin()
                         : depth > tolerance::deepest_in_seams * body_.rounding(place_)) {
      return std::nullopt;
    }

    // A face is hit when it touches the box. A corner waits until it is through the skin, so that
    // the face next to it comes first and there is nothing to snag on.
    const double touching = greater(-depth / std::abs(relative[axis]), 0.0);
    const bool on_face = slab(1 - axis).enter < touching;
    return Collision{on_face ? touching : greater(crossing.enter, 0.0), axis, side, obstacle};
  }

  const SlideBody& body_;
  Vec start_, wanted_;
  double skin_;
  Vec place_, speed_;
  double now_ = 0;
  bool finished_ = false;
  /// By axis: what the box leans on, and what it leant on before that.
  std::array<std::optional<Collision>, 2> holder_;
  std::array<std::optional<ObstacleName>, 2> earlier_;
};

struct Moved {
  Vec2 position;
  bool crushed;
  bool rising;
};

Moved move_box(SlideBody& body, Vec2 position, Vec2 delta, bool anything_moves) {
  const auto stay = [&](Vec place, bool crushed) {
    const std::optional<Vec2> clear = settle(body, place, false);
    return Moved{clear.value_or(position), crushed || !clear, false};
  };
  const std::optional<Vec> start = escape(body, wide(position));
  if (!start) return stay(wide(position), false);

  const bool jumping = double{delta.y} * body.up() > 0;
  const std::optional<Obstacle> floor =
      anything_moves ? body.touches(*start, 0, false).floor : std::nullopt;
  const Vec carry = floor ? floor->move : Vec{};
  const Vec wanted{double{delta.x} + carry[0], double{delta.y} + carry[1]};
  bool riding = carry[1] != 0 && !jumping;
  bool crushed = false;

  // The skin can let the box into a gap that is really too narrow. Then it tries without.
  for (const double skin : {body.skin(), 0.0}) {
    for (;;) {
      Attempt attempt(body, *start, wanted, skin);
      if (riding) attempt.ride(*floor);
      const std::optional<Obstacle> squeezer = attempt.play();
      if (!squeezer) {
        const bool rising = jumping && !attempt.landed();
        if (const auto end = settle(body, attempt.end(), rising)) return {*end, crushed, rising};
        break;
      }
      crushed = crushed || !squeezer->one_way;
      riding = riding && squeezer->name != floor->name;
      if (!body.ignore(*squeezer)) break;
    }
  }
  return stay(*start, crushed);
}

}  // namespace

SlideResult slide(Vec2 position, Vec2 size, Vec2 delta, std::span<const Obstacles> groups,
                  const SlideOptions& options) {
  const SlideWorld world(groups, options.drop_through);
  if (!finite(position) || !finite(size) || size.x < 0 || size.y < 0) {
    return {{is_nan(position.x) ? 0 : position.x, is_nan(position.y) ? 0 : position.y}};
  }
  if (!finite(delta)) delta = {0, 0};

  SlideBody body(world, position, size, delta, options.up);
  const Moved outcome = move_box(body, position, delta, world.anything_moves());
  const Touches touches = body.touches(wide(outcome.position), 1, outcome.rising);
  SlideResult result{outcome.position};
  result.on_floor = touches.floor.has_value();
  result.on_ceiling = touches.sides[1][body.up() > 0 ? 1 : 0];
  result.on_wall_left = touches.sides[0][0];
  result.on_wall_right = touches.sides[0][1];
  result.crushed = outcome.crushed;
  if (touches.floor) {
    result.floor_group = touches.floor->name.first;
    result.floor_index = touches.floor->name.second;
  }
  return result;
}

}  // namespace graze
