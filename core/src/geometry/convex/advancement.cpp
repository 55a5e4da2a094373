#include "geometry/convex/advancement.hpp"

#include "base/hints.hpp"
#include "base/work.hpp"
#include "geometry/convex/minkowski_difference.hpp"

namespace graze::core {

namespace {

/// The promised tolerance follows the larger part. A much smaller part gets a finer one.
double tolerance_for(double smaller, double larger, double travel) {
  constexpr double endless = largest_float;
  if (larger >= endless) larger = greater(smaller < endless ? smaller : 0, travel);
  const double size = greater(lesser(larger, 4 * smaller), larger / 256);
  return greater(size * tolerance::impact, travel * tolerance::in_double) +
         double{tolerance::least_float};
}

/// When `height + speed * t - acceleration * t * t / 2` falls to 0.
double time_to_fall(double height, double speed, double acceleration) {
  const double root = std::sqrt(speed * speed + 2 * acceleration * height);
  return speed < 0 ? 2 * height / (root - speed) : (speed + root) / acceleration;
}

}  // namespace

double relative_acceleration(const RigidMotion& own, const RigidMotion& other, double reach) {
  const double turn = other.turn - own.turn;
  if (own.turn == 0) return turn == 0 ? 0 : turn * turn * reach;
  const Vec apart = other.pivot - own.pivot;
  const Vec move = other.delta - own.delta;
  const double furthest = std::sqrt(greater(dot(apart, apart), dot(apart + move, apart + move)));
  return turn * turn * reach + 2 * std::abs(own.turn) * length(move) +
         own.turn * own.turn * furthest;
}

MovingParts::Side::Side(const Convex& from, const RigidMotion& own_motion, Vec near)
    : part(&from), motion(own_motion), faces(std::max<std::size_t>(from.size, 2)) {
  const DoubleRect box = box_around(from);
  diagonal = length(box.max - box.min);
  // Without a turn any pivot will do, and a close one gives the best bounds.
  if (motion.turn == 0) motion.pivot = clamp(near, grown(box, {-from.radius, -from.radius}));
  x.fill(from[0].point.x - motion.pivot.x);
  y.fill(from[0].point.y - motion.pivot.y);
  normals[0] = {1, 0};
  for (std::size_t i = 0; i < from.size; ++i) {
    x[i] = from[i].point.x - motion.pivot.x;
    y[i] = from[i].point.y - motion.pivot.y;
    reach = greater(x[i] * x[i] + y[i] * y[i], reach);
    if (from.size > 2 || i + 1 < from.size) normals[i] = outward_normal(from[i].edge);
  }
  reach = std::sqrt(reach);
  if (faces == 2) normals[1] = -normals[0];
  for (std::size_t i = 0; i < faces; ++i) heights[i] = dot(normals[i], corner(i));
}

GRAZE_ALWAYS_INLINE double MovingParts::Side::lowest_along(Vec direction) const {
  // Fixed lengths unroll, and a tree of comparisons has a short latency.
  const auto of_two = [&](std::size_t i) {
    return lesser(dot(corner(i), direction), dot(corner(i + 1), direction));
  };
  if (faces == 2) return of_two(0);
  return lesser(lesser(of_two(0), of_two(2)), lesser(of_two(4), of_two(6)));
}

MovingParts::MovingParts(const Convex& a, const RigidMotion& of_a, const Convex& b,
                         const RigidMotion& of_b)
    : sides_{Side(a, of_a, of_b.turn != 0 ? of_b.pivot : Vec{0, 0}),
             Side(b, of_b, of_a.turn != 0 ? of_a.pivot : Vec{0, 0})},
      radius_(a.radius + b.radius),
      tolerance_(tolerance_for(lesser(sides_[0].diagonal, sides_[1].diagonal),
                               greater(sides_[0].diagonal, sides_[1].diagonal),
                               manhattan(of_a.delta) + manhattan(of_b.delta))) {
  for (std::size_t own = 0; own < 2; ++own) {
    const Side& other = sides_[1 - own];
    sides_[own].acceleration = relative_acceleration(sides_[own].motion, other.motion, other.reach);
  }
}

GRAZE_ALWAYS_INLINE MovingParts::Pose MovingParts::pose_at(double t) const {
  const RigidMotion& a = sides_[0].motion;
  const RigidMotion& b = sides_[1].motion;
  const auto rotation = [t](double turn) {
    return Rigid{turn * t == 0 ? Vec{1, 0} : direction_at(turn * t)};
  };
  const Rigid of_b = rotation(b.turn);
  const Vec move = a.delta - b.delta;
  const Rigid a_in_b{of_b.unturned(rotation(a.turn).axis),
                     of_b.unturned(a.pivot - b.pivot + move * t)};
  const Rigid b_in_a = a_in_b.inverse();
  const Vec move_in_b = of_b.unturned(move);
  return {t,
          of_b.axis,
          {b_in_a, a_in_b},
          {-b_in_a.turned(move_in_b) - perpendicular(b_in_a.shift) * a.turn,
           move_in_b - perpendicular(a_in_b.shift) * b.turn}};
}

// The closest points of parts that lie apart are on the face with the widest gap, or at one of its
// ends.
GRAZE_ALWAYS_INLINE MovingParts::Axis MovingParts::refined(const Pose& pose, std::size_t side,
                                                           std::size_t face, double gap) const {
  const Side& own = sides_[side];
  const Side& other = sides_[1 - side];
  const Rigid& place = pose.other[side];
  const Vec normal = own.normals[face];
  const Vec along = perpendicular(normal);

  // The other part's deepest corner, or its two if they are level.
  const Vec seen = place.unturned(normal);
  const double level =
      gap + own.heights[face] - dot(normal, place.shift) +
      tolerance_ * double{tolerance::rounding} +
      (manhattan(place.shift) + std::abs(gap) + std::abs(own.heights[face])) * tolerance::touching;
  Span deepest;
  for (std::size_t i = 0; i < other.part->size; ++i) {
    const double across = cross(seen, other.corner(i));
    const bool counts = dot(other.corner(i), seen) <= level;
    deepest = {counts ? lesser(across, deepest.low) : deepest.low,
               counts ? greater(across, deepest.high) : deepest.high};
  }
  const Span span{dot(own.corner(face), along), dot(own.corner(own.after(face)), along)};
  const double low = greater(deepest.low + dot(along, place.shift), span.low);
  const double high = lesser(deepest.high + dot(along, place.shift), span.high);
  const double nearest = clamp((low + high) / 2, span.low, span.high);
  const Axis of_face{side, normal, normal * own.heights[face] + along * nearest, gap};
  if (!(low > high && gap > -tolerance_ * double{tolerance::rounding} && low < forever))
    return of_face;

  const Vec outwards = unit(normal * gap + along * (low > span.high ? low - high : high - low));
  const double between = other.lowest_along(place.unturned(outwards)) + dot(outwards, place.shift) +
                         own.lowest_along(-outwards);
  return between > gap ? Axis{side, outwards, of_face.point, between} : of_face;
}

GRAZE_ALWAYS_INLINE MovingParts::Axis MovingParts::best_axis(const Pose& pose) const {
  ++work.steps;
  double widest = -forever;
  std::size_t best = 0;
  for (std::size_t side = 0; side < 2; ++side) {
    const Side& own = sides_[side];
    const Rigid& place = pose.other[side];
    for (std::size_t face = 0; face < own.faces; ++face) {
      const Vec normal = own.normals[face];
      const double gap = sides_[1 - side].lowest_along(place.unturned(normal)) +
                         (dot(normal, place.shift) - own.heights[face]);
      best = gap >= widest ? 2 * face + side : best;
      widest = greater(gap, widest);
    }
  }
  return refined(pose, best % 2, best / 2, widest);
}

GRAZE_ALWAYS_INLINE double MovingParts::safe_step(const Pose& pose, std::size_t side, Vec outwards,
                                                  double floor) const {
  const Side& other = sides_[1 - side];
  const Vec seen = pose.other[side].unturned(outwards);
  const double lift = dot(outwards, pose.other[side].shift) - floor;
  const double drift = dot(outwards, pose.velocities[side]);
  const double turn = other.motion.turn - sides_[side].motion.turn;
  const double acceleration = sides_[side].acceleration;
  // Any step that is this long passes the end, even when it is halved.
  double step = 2;
  for (std::size_t i = 0; i < other.part->size; ++i) {
    const double height = greater(dot(other.corner(i), seen) + lift, 0.0);
    const double speed = drift + turn * cross(other.corner(i), seen);
    if (height + step * (speed - acceleration * step / 2) < 0)
      step = time_to_fall(height, speed, acceleration);
  }
  return step;
}

GRAZE_ALWAYS_INLINE double MovingParts::safe_step(const Pose& pose, const Axis& axis,
                                                  double level) const {
  const std::size_t side = axis.side;
  const double step =
      safe_step(pose, side, axis.outwards, dot(axis.outwards, axis.point) + radius_ + level);
  if (!(sides_[1 - side].acceleration * 16 < sides_[side].acceleration)) return step;
  // The other frame is much calmer, as that of the ground is under a wheel.
  const Vec back = -pose.other[side].unturned(axis.outwards);
  return greater(
      safe_step(pose, 1 - side, back, radius_ + level - sides_[1 - side].lowest_along(-back)),
      step);
}

TimedGap MovingParts::in_world(const Pose& pose, const Axis& axis) const {
  const Side& b = sides_[1];
  const Rigid to_world{pose.axis_of_b, b.motion.pivot + b.motion.delta * pose.t};
  const Vec normal = axis.side == 1 ? axis.outwards : -pose.other[1].turned(axis.outwards);
  const Vec core = axis.side == 1 ? axis.point : pose.other[1](axis.point) - normal * axis.gap;
  return {pose.t, axis.gap - radius_, to_world.turned(normal),
          to_world(core + normal * b.part->radius)};
}

TimedGap MovingParts::gap_at(double t) const {
  const Pose pose = pose_at(t);
  return in_world(pose, best_axis(pose));
}

// Parts that are far apart advance to a quarter of the tolerance. From there they take half of each
// step that stays above the depth which may be missed. The half lands on the top of a bounce, which
// a whole step would leap over.
std::optional<TimedGap> MovingParts::first_touch(double end, double limit) const {
  constexpr int most_steps = 1 << 18;
  const bool are_thin = sides_[0].part->is_thin() && sides_[1].part->is_thin();
  std::optional<TimedGap> touch;
  Vec last_normal{0, 0};
  double t = 0;
  for (int steps = 0;; ++steps) {
    const Pose pose = pose_at(t);
    const Axis axis = best_axis(pose);
    const double gap = axis.gap - radius_;
    if (are_thin && gap <= tolerance_) {
      // Parts without area cross each other without any depth.
      const Vec normal = in_world(pose, axis).normal;
      if (touch && dot(last_normal, normal) < -0.5) return touch;
      last_normal = normal;
    }
    if (is_sunk(gap)) return touch ? *touch : in_world(pose, axis);
    const bool is_close = gap <= tolerance_ / 2;
    if (!is_close) touch.reset();
    if (is_close && (!touch || gap >= tolerance_ / 8)) touch = in_world(pose, axis);
    if (t == end) return std::nullopt;

    const double step =
        safe_step(pose, axis, tolerance_ * (is_close ? -0.875 : 0.25)) * (is_close ? 0.5 : 1);
    if (!is_close && !(t + step < end)) return std::nullopt;
    // Double cannot resolve a motion this fast, so the parts count as meeting.
    if (!(t + step > t) || steps == most_steps) return touch ? *touch : in_world(pose, axis);
    t = lesser(t + step, end);
    if ((touch ? touch->t : t) > limit) return std::nullopt;
  }
}

bool MovingParts::is_closing(const TimedGap& gap) const {
  const Vec velocity =
      sides_[0].motion.velocity(gap.on_b, gap.t) - sides_[1].motion.velocity(gap.on_b, gap.t);
  return dot(velocity, gap.normal) < -manhattan(velocity) * tolerance::level_normals;
}

}  // namespace graze::core
