#include "mover/move_solver.hpp"

#include <algorithm>

#include "mover/move_one.hpp"

namespace graze::core {

namespace {

double closing_speed(const MoverContact& touch) { return dot(touch.solid.move, touch.normal); }
bool allows(const MoverContact& touch, Vec speed) {
  return !runs_into(speed - touch.solid.move, touch.normal, tolerance::same_slope);
}

}  // namespace

MoveSolver::MoveSolver(SolidCache& around, const MoverConfig& config, Vec start, Vec delta,
                       const MoverContact* floor, Vec carry)
    : around_(around),
      queries_(around, config),
      config_(config),
      skin_(around.body.skin),
      start_(start),
      delta_(delta),
      carry_(carry),
      floor_(floor),
      jumping_(delta.y * config.up > 0),
      walking_(floor != nullptr && !jumping_) {}

Vec MoveSolver::solve(MoveResult& result) {
  result_ = &result;
  while (!attempt()) most_steps_ = steps_ - 1;
  if (around_.groups.may_move()) yield_to_intruders();
  return place_;
}

bool MoveSolver::yield_to(const Solid& solid) {
  result_->crushed = result_->crushed || !solid.one_way;
  return around_.ignore(solid);
}

bool MoveSolver::yield_to_fastest() {
  const MoverContact* fastest = std::max_element(
      against_.data(), against_.data() + against_count_,
      [](const MoverContact& a, const MoverContact& b) {
        return std::pair(closing_speed(a) > 0 && a.solid.one_way, closing_speed(a)) <
               std::pair(closing_speed(b) > 0 && b.solid.one_way, closing_speed(b));
      });
  const bool closes_in = against_count_ != 0 && closing_speed(*fastest) > 0;
  return closes_in && yield_to(fastest->solid);
}

// A moving solid that ends inside the body has crushed it. Lifting the body out would teleport it.
void MoveSolver::yield_to_intruders() {
  std::optional<Solid> intruder;
  do {
    intruder.reset();
    around_.for_each_at(place_, 1, [&](const InflatedSolid& inflated) {
      const Solid& solid = inflated.solid;
      if (!solid.one_way && !is_zero(solid.move) && (!intruder || solid.id() < intruder->id()) &&
          inflated.nearest(place_).gap < -skin_ * tolerance::probe_in_skins)
        intruder = solid;
    });
  } while (intruder && yield_to(*intruder));
}

bool MoveSolver::is_pushed() const {
  return std::any_of(against_.data(), against_.data() + against_count_,
                     [&](const MoverContact& touch) {
                       return closing_speed(touch) > 0 && !config_.is_floor(touch.normal);
                     });
}

bool MoveSolver::attempt() {
  place_ = start_;
  now_ = 0;
  steps_ = 0;
  landed_ = nudged_ = false;
  step_base_.reset();
  Internals::clear(result_->hits);
  if (!run_pass(Vec{delta_.x, walking_ ? 0 : delta_.y} + carry_, true)) return false;
  now_ = 1;
  return jumping_ || !(walking_ || landed_) || snap_to_floor();
}

// The body drops to where its move would have ended, so that a climb cannot launch it.
bool MoveSolver::snap_to_floor() {
  const double fall = walking_ ? -delta_.y * config_.up : 0;
  const double unhindered = (start_.y + delta_.y + (walking_ ? carry_.y : 0)) * config_.up;
  const double reach =
      greater(level() - unhindered, fall) + (walking_ ? config_.snap_distance : 0) + 2 * skin_;
  const std::optional<MoverHit> below = probe(config_.upwards(-reach));
  const double drop = below ? reach * below->t : forever;
  if (below && queries_.footing(*below, place_ - config_.upwards(drop), now_)) {
    place_ = place_ - config_.upwards(drop);
    if (delta_.y != 0 || drop > 0) note(*below);
    return true;
  }
  if (step_base_) {
    if (level() - drop > *step_base_ + skin_) return false;
    place_.y = greater(*step_base_, level() - lesser(drop, reach)) * config_.up;
    step_base_.reset();
  }
  return fall == 0 || run_pass(config_.upwards(-fall), false);
}

bool MoveSolver::run_pass(Vec wanted, bool timed) {
  constexpr int most_sub_steps = 256;
  constexpr int most_stalled = 8;
  Pass pass{wanted, wanted, timed};
  against_count_ = 0;
  if (timed && walking_ && config_.is_floor(floor_->normal) && !allows(*floor_, wanted)) {
    pass.speed = speed_along(*floor_, wanted);
    pass.share = lesser(time_to_summit(*floor_, pass.speed), pass.left);
  }
  for (int sub_steps = 0; sub_steps < most_sub_steps; ++sub_steps) {
    // Three surfaces can close in on the body although any two of them leave it room to escape.
    if (pass.stalled == most_stalled) {
      if (!timed || !yield_to_fastest()) break;
      pass.stalled = 0;
      pass.speed = pass.wanted;
      against_count_ = 0;
    }
    const Vec pushed = is_pushed() ? pass.speed : Vec{0, 0};
    const bool is_last = pass.share == pass.left;
    const std::optional<MoverHit> hit = advance(pass);
    if (!hit && is_last) break;
    if (hit && !respond(*hit, pushed, pass)) return false;
  }
  return true;
}

std::optional<MoverHit> MoveSolver::advance(Pass& pass) {
  std::optional<MoverHit> hit =
      queries_.cast({place_, pass.speed * pass.share, now_, pass.timed ? pass.share : 0});
  const double spent = hit ? pass.share * hit->t : pass.share;
  place_ = place_ + pass.speed * spent;
  if (pass.timed) now_ += spent;
  if (hit && !pass.timed) hit->solid.move = {0, 0};
  const bool got_on = !hit || manhattan(pass.speed - hit->solid.move) * spent > skin_;
  if (got_on) against_count_ = 0;
  pass.stalled = got_on ? 0 : pass.stalled + 1;
  pass.share = pass.left -= spent;
  pass.speed = pass.wanted;
  return hit;
}

bool MoveSolver::respond(const MoverHit& hit, Vec pushed, Pass& pass) {
  const bool is_floor = config_.is_floor(hit.normal);
  if (!is_floor && land_on_corner(hit, pushed, pass)) return true;
  const Step step = !is_floor && pass.timed ? try_step(hit, pass.wanted, pushed) : Step::not_taken;
  if (step == Step::failed) return false;
  if (step == Step::taken || try_nudge(hit, pass.wanted)) {
    against_count_ = 0;
  } else {
    slide_along(hit, pass);
  }
  return true;
}

bool MoveSolver::land_on_corner(const MoverHit& hit, Vec pushed, Pass& pass) {
  if (jumping_ || !hit.ledge || !queries_.footing(hit, place_, now_)) return false;
  landed_ = true;
  if (!walking_ || !pass.timed) pass.speed = pass.wanted = {pass.wanted.x, hit.solid.move.y};
  if (!allows(hit, pass.wanted) || (!is_zero(pushed) && !allows(hit, pushed))) return false;
  note(hit);
  return true;
}

void MoveSolver::slide_along(const MoverHit& hit, Pass& pass) {
  const bool is_floor = config_.is_floor(hit.normal);
  note(hit);
  landed_ = landed_ || is_floor;
  if (!is_floor && keeps_x(hit.normal) && jumping_)
    pass.wanted.y = lesser(pass.wanted.y * config_.up, 0.0) * config_.up;
  if (against_count_ == against_.size()) {
    std::copy(against_.begin() + 1, against_.end(), against_.begin());
    --against_count_;
  }
  against_[against_count_++] = hit;
  pass.speed = speed_among(pass.wanted, pass.timed);
  if (is_floor) pass.share = lesser(time_to_summit(hit, pass.speed), pass.left);
}

Vec MoveSolver::speed_along(const MoverContact& touch, Vec wanted) const {
  const Vec normal = touch.normal;
  Vec own = wanted - touch.solid.move;
  if (!runs_into(own, normal)) return wanted;
  if (keeps_x(normal)) {
    return {wanted.x, touch.solid.move.y - own.x * normal.x / normal.y};
  }
  // Pressing against a steep slope neither climbs it nor holds the body there.
  if (!config_.top_down && normal.y * config_.up > 0 && own.x * normal.x < 0) {
    if (own.y * config_.up > 0) return {touch.solid.move.x - own.y * normal.y / normal.x, wanted.y};
    own.x = 0;
  }
  const Vec along{-normal.y, normal.x};
  return along * dot(own, along) + touch.solid.move;
}

// None if the two surfaces crush the body.
std::optional<Vec> MoveSolver::speed_between(const MoverContact& a, const MoverContact& b) const {
  const auto is_press = [this](const MoverContact& below, const MoverContact& above) {
    return config_.is_floor(below.normal) && config_.slant_of(above.normal) == Slant::ceiling;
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

Vec MoveSolver::speed_among(Vec wanted, bool timed) {
  const MoverContact& last = against_[against_count_ - 1];
  const Vec speed = speed_along(last, wanted);
  for (std::size_t i = against_count_ - 1; i-- > 0;) {
    const MoverContact& other = against_[i];
    if (allows(other, speed)) continue;
    // Surfaces that only bend a little do not hold the body, and the one that gives least counts.
    if (const Vec by_other = speed_along(other, wanted); allows(last, by_other)) return by_other;
    if (const std::optional<Vec> both = speed_between(last, other)) {
      const auto was_there = [&](const MoverContact& touch) {
        return dot(start_ - place_, touch.normal) <= around_.body.touch_at(touch.normal);
      };
      // Rounding would move the tip of a wedge about from frame to frame.
      if (timed && is_zero(*both) && was_there(last) && was_there(other) &&
          manhattan(start_ - place_) < around_.body.size)
        place_ = start_;
      return *both;
    }
    // The body passes through the one that closes in faster, so still solids always hold.
    const bool blame_last =
        last.solid.one_way || (!other.solid.one_way && closing_speed(last) >= closing_speed(other));
    if (!yield_to((blame_last ? last : other).solid)) return {0, 0};
    against_[0] = blame_last ? other : last;
    against_count_ = 1;
    return speed_along(against_[0], wanted);
  }
  return speed;
}

// Past the top of a slope the body would fly on, and perhaps over a wall.
double MoveSolver::time_to_summit(const MoverContact& floor, Vec speed) const {
  const double climb = (speed.y - floor.solid.move.y) * config_.up;
  if (!(climb > 0)) return forever;
  const double least = 2 * skin_ / manhattan(speed - floor.solid.move);
  // A body may rest above the summit of a floor that is level but for rounding.
  return greater(greater(floor.summit - level(), skin_) / climb, least);
}

double MoveSolver::base_on(const MoverContact& floor, double own_level) const {
  return floor.on_corner && floor.summit - own_level <= config_.step_height
             ? greater(floor.summit, own_level)
             : own_level;
}

MoveSolver::Step MoveSolver::try_step(const MoverContact& wall, Vec wanted, Vec pushed) {
  if (jumping_ || config_.step_height == 0) return Step::not_taken;
  double base = walking_ && steps_ == 0 ? base_on(*floor_, level()) : level();
  if (step_base_) {
    const double reach = level() - *step_base_ + 2 * skin_;
    const std::optional<MoverHit> below = probe(config_.upwards(-reach));
    const double drop = below ? reach * below->t : 0;
    const bool stands = below && queries_.footing(*below, place_ - config_.upwards(drop), now_);
    base = stands ? base_on(*below, level() - drop) : *step_base_;
    if (stands) step_base_.reset();
  }
  const auto leads_into_it = [&](double own, double whole) {
    return own * wall.normal.x < 0 && (whole - wall.solid.move.x) * wall.normal.x < 0;
  };
  const bool meets_it = leads_into_it(delta_.x, wanted.x) || leads_into_it(pushed.x, pushed.x);
  if (!meets_it && closing_speed(wall) > 0) return Step::not_taken;
  if (wall.ledge && meets_it && steps_ < most_steps_ && wall.ledge->level > level() &&
      (wall.ledge->level - base <= config_.step_height + skin_ ||
       queries_.has_floor_below(wall, place_, now_)) &&
      (walking_ || queries_.footing(wall, place_, now_)) &&
      !probe(config_.upwards(greater(wall.ledge->level - level() - skin_, 0.0)))) {
    ++steps_;
    if (!step_base_) step_base_ = lesser(base, level());
    place_.y = wall.ledge->level * config_.up;
    return Step::taken;
  }
  return step_base_ ? Step::failed : Step::not_taken;
}

bool MoveSolver::try_nudge(const MoverContact& obstacle, Vec wanted) {
  if (nudged_ || config_.corner_nudge == 0) return false;
  if (!config_.top_down) {
    return jumping_ && obstacle.normal.y * config_.up < 0 &&
           nudge_past(obstacle, queries_, {1, 0}, config_.upwards(1), wanted);
  }
  // A round corner has no direction of its own, so the body dodges it across its move.
  const Vec ahead = obstacle.on_corner ? unit(wanted) : -obstacle.normal;
  if (is_zero(wanted) || !(dot(wanted, ahead) > 0)) return false;
  const MoverQueries queries(around_, config_, perpendicular(ahead));
  const std::optional<MoverHit> measured = queries.cast(
      {place_, ahead * (obstacle.radius + skin_ * tolerance::probe_in_skins), now_, 0});
  return measured && nudge_past(*measured, queries, perpendicular(ahead), ahead, wanted);
}

bool MoveSolver::nudge_past(const MoverContact& obstacle, const MoverQueries& queries, Vec across,
                            Vec ahead, Vec wanted) {
  const double start = dot(place_, across);
  const bool low_first = start - obstacle.extent.low < obstacle.extent.high - start;
  for (const double side : {low_first ? -1.0 : 1.0, low_first ? 1.0 : -1.0}) {
    // On this side the body would be back behind the corner before it had got past.
    if (-side * dot(wanted, across) >= std::abs(dot(wanted, ahead))) continue;
    const auto end_of = [side](const MoverContact& touch) {
      return side > 0 ? touch.extent.high : touch.extent.low;
    };
    double aside = end_of(obstacle);
    while (std::abs(aside - start) <= config_.corner_nudge + skin_ &&
           !probe(across * (aside - start))) {
      const Vec there = across * aside + ahead * dot(place_, ahead);
      const Vec onwards = ahead * (obstacle.radius + skin_ * tolerance::probe_in_skins);
      const std::optional<MoverHit> next = queries.cast({there, onwards, now_, 0});
      if (!next) {
        place_ = there;
        return nudged_ = true;
      }
      if (!((end_of(*next) - aside) * side > skin_)) break;
      aside = end_of(*next);
    }
  }
  return false;
}

void MoveSolver::note(const MoverContact& touch) {
  note_hit({touch.solid.group, touch.solid.index, to_float(touch.normal)}, result_->hits);
}

}  // namespace graze::core
