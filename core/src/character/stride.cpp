#include "character/stride.hpp"

#include <algorithm>

namespace graze::core {

namespace {

double size_of(Vec v) { return std::abs(v.x) + std::abs(v.y); }
double closing_speed(const Touch& touch) { return dot(touch.solid.move, touch.normal); }
bool allows(const Touch& touch, Vec speed) {
  return !runs_into(speed - touch.solid.move, touch.normal);
}

}  // namespace

Stride::Stride(Surroundings& around, const Gait& gait, Vec start, Vec delta, const Touch* floor)
    : around_(around),
      senses_(around, gait),
      gait_(gait),
      skin_(around.body.skin),
      start_(start),
      delta_(delta),
      floor_(floor),
      jumping_(delta.y * gait.up > 0),
      walking_(floor != nullptr && !jumping_) {}

Vec Stride::play(MoveResult& result) {
  result_ = &result;
  while (!attempt()) most_steps_ = steps_ - 1;
  return place_;
}

bool Stride::attempt() {
  place_ = start_;
  now_ = 0;
  steps_ = 0;
  landed_ = nudged_ = false;
  step_base_.reset();
  Internals::clear(result_->hits);
  const Vec carry = floor_ != nullptr ? floor_->solid.move : Vec{0, 0};
  if (!go(Vec{delta_.x, walking_ ? 0 : delta_.y} + carry, true)) return false;
  now_ = 1;
  return jumping_ || !(walking_ || landed_) || come_down();
}

// It goes down to where its move would have ended, so what it has climbed cannot throw it off.
bool Stride::come_down() {
  const double fall = walking_ ? -delta_.y * gait_.up : 0;
  const double unhindered =
      (start_.y + delta_.y + (walking_ ? floor_->solid.move.y : 0)) * gait_.up;
  const double reach =
      greater(level() - unhindered, fall) + (walking_ ? gait_.snap_distance : 0) + 2 * skin_;
  const std::optional<Bump> below = probe(gait_.upwards(-reach));
  const double drop = below ? reach * below->t : forever;
  if (below && senses_.footing(*below, place_ - gait_.upwards(drop), now_)) {
    place_ = place_ - gait_.upwards(drop);
    if (delta_.y != 0 || drop > 0) note(*below);
    return true;
  }
  if (step_base_) {
    if (level() - drop > *step_base_ + skin_) return false;
    place_.y = greater(*step_base_, level() - drop) * gait_.up;
    step_base_.reset();
  }
  return fall == 0 || go(gait_.upwards(-fall), false);
}

bool Stride::go(Vec wanted, bool timed) {
  constexpr int most_legs = 256;
  constexpr int most_in_vain = 8;
  against_count_ = 0;
  Vec speed = wanted;
  double left = 1;
  double share = 1;
  if (timed && walking_ && gait_.is_floor(floor_->normal) && !allows(*floor_, wanted)) {
    speed = speed_along(*floor_, wanted);
    share = lesser(time_to_summit(*floor_, speed), left);
  }
  for (int legs = 0, in_vain = 0; legs < most_legs && in_vain < most_in_vain; ++legs) {
    std::optional<Bump> bump = senses_.cast({place_, speed * share, now_, timed ? share : 0});
    const double spent = bump ? share * bump->t : share;
    place_ = place_ + speed * spent;
    if (timed) now_ += spent;
    if (!bump && share == left) break;
    left -= spent;
    const bool got_on =
        !bump || size_of(speed - bump->solid.move * (timed ? 1 : 0)) * spent > skin_;
    in_vain = got_on ? 0 : in_vain + 1;
    if (got_on) against_count_ = 0;
    share = left;
    speed = wanted;
    if (!bump) continue;
    if (!timed) bump->solid.move = {0, 0};

    const bool on_floor = gait_.is_floor(bump->normal);
    if (!on_floor && !jumping_ && bump->ledge && senses_.footing(*bump, place_, now_)) {
      landed_ = true;
      if (!walking_ || !timed) speed = wanted = {wanted.x, bump->solid.move.y};
      if (allows(*bump, wanted)) {
        note(*bump);
        continue;
      }
    }
    const Step step = !on_floor && timed ? try_step(*bump, wanted) : Step::not_taken;
    if (step == Step::failed) return false;
    if (step == Step::taken || try_nudge(*bump, wanted)) {
      against_count_ = 0;
      continue;
    }
    note(*bump);
    landed_ = landed_ || on_floor;
    if (against_count_ == against_.size()) {
      std::copy(against_.begin() + 1, against_.end(), against_.begin());
      --against_count_;
    }
    against_[against_count_++] = *bump;
    speed = speed_among(wanted, timed);
    if (on_floor) share = lesser(time_to_summit(*bump, speed), left);
  }
  return true;
}

Vec Stride::speed_along(const Touch& touch, Vec wanted) const {
  const Vec normal = touch.normal;
  Vec own = wanted - touch.solid.move;
  if (!runs_into(own, normal)) return wanted;
  if (gait_.is_floor(normal)) {
    return {wanted.x, touch.solid.move.y - own.x * normal.x / normal.y};
  }
  // Pressing against a steep slope neither climbs it nor holds the body there.
  if (!gait_.top_down && normal.y * gait_.up > 0 && own.x * normal.x < 0) {
    if (own.y * gait_.up > 0) return {touch.solid.move.x - own.y * normal.y / normal.x, wanted.y};
    own.x = 0;
  }
  const Vec along{-normal.y, normal.x};
  return along * dot(own, along) + touch.solid.move;
}

/// None if they crush the body.
std::optional<Vec> Stride::speed_between(const Touch& a, const Touch& b) const {
  const auto is_press = [this](const Touch& below, const Touch& above) {
    return gait_.is_floor(below.normal) && gait_.slant_of(above.normal) == Slant::ceiling;
  };
  // From a sharper wedge than this, solids would squeeze the body out at several times their speed.
  constexpr double most_opposed = -0.9;
  const double turn = cross(a.normal, b.normal);
  if (dot(a.normal, b.normal) > most_opposed && std::abs(turn) > tolerance::same_slope &&
      !is_press(a, b) && !is_press(b, a)) {
    return (Vec{b.normal.y, -b.normal.x} * closing_speed(a) +
            Vec{-a.normal.y, a.normal.x} * closing_speed(b)) *
           (1 / turn);
  }
  for (const Vec speed : {Vec{0, 0}, a.solid.move, b.solid.move}) {
    if (allows(a, speed) && allows(b, speed)) return speed;
  }
  return dot(a.normal, b.normal) > 0 ? std::optional(a.solid.move) : std::nullopt;
}

Vec Stride::speed_among(Vec wanted, bool timed) {
  const Touch& last = against_[against_count_ - 1];
  const Vec speed = speed_along(last, wanted);
  for (std::size_t i = against_count_ - 1; i-- > 0;) {
    const Touch& other = against_[i];
    if (allows(other, speed)) continue;
    // Surfaces that only bend a little do not hold the body, and the one that gives least counts.
    if (const Vec by_other = speed_along(other, wanted); allows(last, by_other)) return by_other;
    if (const std::optional<Vec> both = speed_between(last, other)) {
      const auto was_there = [&](const Touch& touch) {
        return dot(start_ - place_, touch.normal) <= around_.body.touch_at(touch.normal);
      };
      // Rounding would move the tip of a wedge about from frame to frame.
      if (timed && is_zero(*both) && was_there(last) && was_there(other) &&
          size_of(start_ - place_) < around_.body.size)
        place_ = start_;
      return *both;
    }
    // The body passes through the one that closes in faster, so still solids always hold.
    const bool blame_last =
        last.solid.one_way || (!other.solid.one_way && closing_speed(last) >= closing_speed(other));
    const Solid& culprit = (blame_last ? last : other).solid;
    result_->crushed = result_->crushed || !culprit.one_way;
    if (!around_.ignore(culprit)) return {0, 0};
    against_[0] = blame_last ? other : last;
    against_count_ = 1;
    return speed_along(against_[0], wanted);
  }
  return speed;
}

// Beyond that the body would fly on, and perhaps over a wall.
double Stride::time_to_summit(const Touch& floor, Vec speed) const {
  const double climb = (speed.y - floor.solid.move.y) * gait_.up;
  if (!(climb > 0)) return forever;
  const double least = 2 * skin_ / size_of(speed - floor.solid.move);
  return greater((floor.summit - level()) / climb, least);
}

double Stride::base_on(const Touch& floor, double own_level) const {
  return floor.on_corner && floor.summit - own_level <= gait_.step_height
             ? greater(floor.summit, own_level)
             : own_level;
}

Stride::Step Stride::try_step(const Touch& wall, Vec wanted) {
  if (jumping_ || gait_.step_height == 0) return Step::not_taken;
  double base = walking_ && steps_ == 0 ? base_on(*floor_, level()) : level();
  if (step_base_) {
    const double reach = level() - *step_base_ + 2 * skin_;
    const std::optional<Bump> below = probe(gait_.upwards(-reach));
    const double drop = below ? reach * below->t : 0;
    const bool stands = below && senses_.footing(*below, place_ - gait_.upwards(drop), now_);
    base = stands ? base_on(*below, level() - drop) : *step_base_;
    if (stands) step_base_.reset();
  }
  const bool walks_into_it =
      (wanted.x - wall.solid.move.x) * wall.normal.x < 0 && delta_.x * wall.normal.x < 0;
  if (wall.ledge && walks_into_it && steps_ < most_steps_ && wall.ledge->level > level() &&
      (wall.ledge->level - base <= gait_.step_height + skin_ ||
       senses_.has_floor_below(wall, place_, now_)) &&
      (walking_ || senses_.footing(wall, place_, now_)) &&
      !probe(gait_.upwards(wall.ledge->level - level()))) {
    ++steps_;
    if (!step_base_) step_base_ = lesser(base, level());
    place_.y = wall.ledge->level * gait_.up;
    return Step::taken;
  }
  return step_base_ ? Step::failed : Step::not_taken;
}

bool Stride::try_nudge(const Touch& ceiling, Vec wanted) {
  if (!jumping_ || nudged_ || gait_.corner_nudge == 0 || !(ceiling.normal.y * gait_.up < 0))
    return false;
  const bool left_first = place_.x - ceiling.min_x < ceiling.max_x - place_.x;
  for (const double side : {left_first ? -1.0 : 1.0, left_first ? 1.0 : -1.0}) {
    // It would be back under the corner before it had risen past.
    if (-side * wanted.x >= std::abs(wanted.y)) continue;
    double x = side > 0 ? ceiling.max_x : ceiling.min_x;
    while (std::abs(x - place_.x) <= gait_.corner_nudge + skin_ && !probe({x - place_.x, 0})) {
      const Vec rise = gait_.upwards(ceiling.radius + skin_ * tolerance::probe_in_skins);
      const std::optional<Bump> next = senses_.cast({{x, place_.y}, rise, now_, 0});
      if (!next) {
        place_.x = x;
        return nudged_ = true;
      }
      const double further = side > 0 ? next->max_x : next->min_x;
      if (!((further - x) * side > skin_)) break;
      x = further;
    }
  }
  return false;
}

void Stride::note(const Touch& touch) {
  MoveHits& hits = result_->hits;
  const auto is_same = [&](const MoveHit& hit) {
    return hit.group == touch.solid.group && hit.index == touch.solid.index;
  };
  if (hits.size() < MoveHits::most && std::none_of(hits.begin(), hits.end(), is_same)) {
    Internals::append(hits, {touch.solid.group, touch.solid.index, narrow(touch.normal)});
  }
}

}  // namespace graze::core
