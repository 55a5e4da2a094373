// A slide plays one frame out in time. The box and the moving obstacles go along straight lines.
// At each hit the box takes on the obstacle's speed along that axis: zero for a wall, so it slides,
// or a platform's, so it is pushed. Still obstacles are simply those that move by zero.

#include <graze/slide.hpp>
#include <optional>

#include "motion/slide_body.hpp"

namespace graze {

using namespace motion;

namespace {

struct Blow {
  /// From now.
  double delay;
  std::size_t axis;
  /// The side of the obstacle that the box is on.
  double side;
  Obstacle obstacle;
};

/// One attempt at the frame.
class Glide {
 public:
  Glide(const SlideBody& body, const Both& start, const Both& wanted, double skin)
      : body_(body), start_(start), wanted_(wanted), skin_(skin), place_(start), speed_(wanted) {}

  /// Keeps the box on the platform that it stands on.
  void ride(const Obstacle& platform) { hold({0, 1, body_.up(), platform}); }

  /// Plays to the end, unless the box is squeezed: then it returns the obstacle to blame.
  std::optional<Obstacle> play() {
    constexpr int most_blows = 24;
    for (int count = 0; count < most_blows; ++count) {
      const std::optional<Blow> blow = next_blow();
      advance(blow ? blow->delay : 1 - now_);
      if (!blow) {
        finished_ = true;
        break;
      }
      const std::size_t axis = blow->axis;
      const std::optional<Blow>& opposite = holder_[axis];
      if (opposite && opposite->side != blow->side && earlier_[axis] == blow->obstacle.name) {
        return to_blame(*blow, *opposite);
      }
      hold(*blow);
      const double face = blow->obstacle.face(axis, blow->side, now_);
      place_[axis] = blow->side > 0 ? face : face - body_.size()[axis];
      release_lip(1 - axis);
    }
    return std::nullopt;
  }

  /// Free axes are summed in one step and held ones lie flush, so neither gathers rounding.
  Both end() const {
    Both place = place_;
    for (std::size_t axis = 0; axis < 2 && finished_; ++axis) {
      if (const std::optional<Blow>& blow = holder_[axis]) {
        place[axis] = body_.flush(axis, blow->side, blow->obstacle.face(axis, blow->side, 1));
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

  void hold(const Blow& blow) {
    std::optional<Blow>& holder = holder_[blow.axis];
    if (holder) earlier_[blow.axis] = holder->obstacle.name;
    holder = blow;
    speed_[blow.axis] = blow.obstacle.move[blow.axis];
  }

  /// What seemed a wall may turn out, once the box has landed, to be the lip of the next tile.
  void release_lip(std::size_t axis) {
    std::optional<Blow>& holder = holder_[axis];
    if (!holder || skin_ == 0) return;
    if (std::abs(body_.depth(place_, holder->obstacle, 1 - axis, now_)) > skin_) return;
    earlier_[axis] = holder->obstacle.name;
    holder.reset();
    speed_[axis] = wanted_[axis];
  }

  /// The one that closes in faster. The box passes through it, so still obstacles always hold.
  static Obstacle to_blame(const Blow& a, const Blow& b) {
    const auto closing = [](const Blow& blow) { return blow.side * blow.obstacle.move[blow.axis]; };
    return closing(a) >= closing(b) ? a.obstacle : b.obstacle;
  }

  std::optional<Blow> next_blow() const {
    const double left = 1 - now_;
    std::optional<Blow> first;
    body_.for_each_near(
        place_, {speed_[0] * left, speed_[1] * left}, [&](const Obstacle& obstacle) {
          const std::optional<Blow> blow = blow_from(obstacle, left);
          if (blow && (!first || blow->delay < first->delay ||
                       (blow->delay == first->delay && obstacle.name < first->obstacle.name))) {
            first = blow;
          }
        });
    return first;
  }

  /// Only an obstacle that would get through the skin counts.
  std::optional<Blow> blow_from(const Obstacle& obstacle, double left) const {
    const Both relative{speed_[0] - obstacle.move[0], speed_[1] - obstacle.move[1]};
    const auto window = [&](std::size_t axis) {
      return between(skin_ - body_.depth(place_, obstacle, axis, -1, now_),
                     body_.depth(place_, obstacle, axis, 1, now_) - skin_, relative[axis]);
    };
    const Passage passage(window(0), window(1));
    const std::size_t axis = passage.vertical ? 1 : 0;
    if (!passage.happens_before(left) || relative[axis] == 0) return std::nullopt;

    const double side = relative[axis] > 0 ? -1 : 1;
    const double depth = body_.depth(place_, obstacle, axis, side, now_);
    if (obstacle.one_way ? axis != 1 || side != body_.up() || depth > body_.skin()
                         : depth > 3 * body_.rounding(place_)) {
      return std::nullopt;
    }

    // A face is hit when it touches the box. A corner waits until it is through the skin, so that
    // the face next to it comes first and there is nothing to snag on.
    const double touching = greater(-depth / std::abs(relative[axis]), 0.0);
    const bool on_face = window(1 - axis).enter < touching;
    return Blow{on_face ? touching : greater(passage.enter, 0.0), axis, side, obstacle};
  }

  const SlideBody& body_;
  Both start_, wanted_;
  double skin_;
  Both place_, speed_;
  double now_ = 0;
  bool finished_ = false;
  /// By axis: what the box leans on, and what it leant on before that.
  std::array<std::optional<Blow>, 2> holder_;
  std::array<std::optional<std::pair<std::uint32_t, std::uint32_t>>, 2> earlier_;
};

struct Outcome {
  Vec2 position;
  bool crushed;
  bool rising;
};

Outcome move_box(SlideBody& body, Vec2 position, Vec2 delta, bool anything_moves) {
  const std::optional<Both> start = body.escape(both(position));
  if (!start) return {position, true, false};

  const bool jumping = double{delta.y} * body.up() > 0;
  const std::optional<Obstacle> floor =
      anything_moves ? body.touches(*start, 0, false).floor : std::nullopt;
  const Both carry = floor ? floor->move : Both{};
  const Both wanted{double{delta.x} + carry[0], double{delta.y} + carry[1]};
  bool riding = carry[1] != 0 && !jumping;
  bool crushed = false;

  // The skin can let the box into a gap that is an ulp too narrow. Then it tries without.
  for (const double skin : {body.skin(), 0.0}) {
    for (;;) {
      Glide glide(body, *start, wanted, skin);
      if (riding) glide.ride(*floor);
      const std::optional<Obstacle> squeezer = glide.play();
      if (!squeezer) {
        const bool rising = jumping && !glide.landed();
        if (const auto end = body.settle(glide.end(), rising)) return {*end, crushed, rising};
        break;
      }
      crushed = crushed || !squeezer->one_way;
      riding = riding && squeezer->name != floor->name;
      if (!body.ignore(*squeezer)) break;
    }
  }
  const std::optional<Vec2> unmoved = body.settle(*start, false);
  return {unmoved.value_or(position), crushed || !unmoved, false};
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
  const Outcome outcome = move_box(body, position, delta, world.anything_moves());
  const Touches touches = body.touches(both(outcome.position), 1, outcome.rising);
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
