// One body's frame: out of what it starts in, along its way, clear in float, and what it touches.

#include <graze/move.hpp>
#include <tuple>

#include "character/clear_travel.hpp"
#include "character/glide.hpp"
#include "character/move_one.hpp"
#include "character/stride.hpp"
#include "character/way_out.hpp"

namespace graze {

using namespace core;

namespace {

/// Keeps the floor that most of the body is over.
class BestFloor {
 public:
  BestFloor(const Senses& senses, const Body& body, Vec place, double now)
      : senses_(senses), width_(body.extent_along({1, 0})), place_(place), now_(now) {}

  /// Returns whether it is a floor.
  bool offer(const Touch& touch) {
    const std::optional<Vec> footing = senses_.footing(touch, place_, now_);
    if (!footing) return false;
    const double over = lesser(lesser(place_.x - touch.min_x, touch.max_x - place_.x),
                               lesser(width_, touch.max_x - touch.min_x - width_));
    const std::tuple rank(touch.on_corner, -over, touch.solid.name(), footing->x);
    if (!floor || rank < rank_) {
      rank_ = rank;
      floor = touch;
      normal = *footing;
    }
    return true;
  }

  std::optional<Touch> floor;
  Vec normal{0, 0};

 private:
  const Senses& senses_;
  double width_;
  Vec place_;
  double now_;
  std::tuple<bool, double, std::uint64_t, double> rank_;
};

void report_touches(const Surroundings& around, const Gait& gait, Vec delta, bool rising,
                    MoveResult& result) {
  const Senses senses(around, gait);
  const Vec place = around.body.placed(result.travel).place;
  BestFloor best(senses, around.body, place, 1);
  std::tuple<double, double, double> most_opposed{forever, 0, 0};
  senses.feel(place, 1, [&](const Touch& touch) {
    if ((touch.solid.one_way && rising) || best.offer(touch)) return;
    if (!gait.top_down && gait.slant_of(touch.normal) == Slant::ceiling) {
      result.on_ceiling = true;
      return;
    }
    note_wall(touch.normal, result);
    most_opposed =
        std::min(most_opposed, {dot(touch.normal, delta), touch.normal.x, touch.normal.y});
  });
  result.wall_normal = narrow({std::get<1>(most_opposed), std::get<2>(most_opposed)});
  if (!best.floor) return;
  result.on_floor = true;
  result.floor_normal = narrow(best.normal);
  result.floor_group = best.floor->solid.group;
  result.floor_index = best.floor->solid.index;
}

/// Not by `Vec2`'s own `==`, which a game's `-ffast-math` copy could replace.
bool stays_at(const std::optional<Vec2>& travel, Vec place) {
  return travel && is_zero(wide(*travel) - wide(narrow(place)));
}

/// Where the body goes unless something unusual happens.
WideRect usual_region(const Body& body, const Gait& gait, Vec delta) {
  const double margin = 2 * body.skin * tolerance::probe_in_skins;
  if (gait.top_down) {
    // Sliding keeps it within the circle that has its move as a diameter.
    const double radius = length(delta) / 2 + margin;
    return {delta * 0.5 - Vec{radius, radius}, delta * 0.5 + Vec{radius, radius}};
  }
  const double rise = delta.y * gait.up;
  const double top = greater(rise, 0.0) + std::abs(delta.x) * lesser(gait.max_slope, 2.0) +
                     gait.step_height + margin;
  const double bottom = lesser(rise, 0.0) - gait.snap_distance - margin;
  return {{lesser(delta.x, 0.0) - margin, gait.up > 0 ? bottom : -top},
          {greater(delta.x, 0.0) + margin, gait.up > 0 ? top : -bottom}};
}

/// Returns where the body ends exactly. If that is so far out that its skin is too thin there, the
/// result is not finished.
std::optional<Vec> move_body(const Body& body, Vec delta, const SolidGroups& groups,
                             const Gait& gait, bool last_try, MoveResult& result) {
  Surroundings around(groups, body, usual_region(body, gait, delta));
  set_free(narrow(delta), result);
  if (around.is_empty()) return std::nullopt;

  result.travel = {0, 0};
  const std::optional<Vec> start = way_out_of_solids(around);
  // What crushed it may have left by the end of the frame.
  result.crushed = !start && !stays_at(clear_travel(around, gait, {0, 0}, false), {0, 0});
  bool rising = false;
  if (start) {
    const Senses senses(around, gait);
    BestFloor under(senses, body, *start, 0);
    if (!gait.top_down) senses.feel(*start, 0, [&](const Touch& touch) { under.offer(touch); });
    Stride stride(around, gait, *start, delta, under.floor ? &*under.floor : nullptr);
    const Vec end = stride.play(result);
    const double known =
        greater(body.magnitude.x, body.magnitude.y) + tolerance::seam_sizes * body.size;
    if (!last_try && greater(std::abs(end.x), std::abs(end.y)) > known / 4) return end;
    rising = stride.is_rising();
    std::optional<Vec2> travel = clear_travel(around, gait, end, rising);
    // Where rounding takes back more than the move gains, the body would go to and fro.
    if (!travel || (gait.top_down && dot(body.placed(*travel).place - *start, end - *start) < 0)) {
      const std::optional<Vec2> stay = clear_travel(around, gait, *start, rising);
      if (!travel || stays_at(stay, *start)) travel = stay;
    }
    result.travel = travel.value_or(Vec2{0, 0});
    result.crushed = result.crushed || !travel;
  }
  report_touches(around, gait, delta, rising, result);
  return std::nullopt;
}

}  // namespace

void core::move_one(const ShapeRef& shape, Vec2 delta, const SolidGroups& groups, const Gait& gait,
                    MoveResult& result) {
  const auto* circle = shape.get_if<Circle>();
  if (gait.top_down && circle != nullptr && glide(*circle, delta, groups, result)) return;
  const Figure figure(shape);
  const Rect box = culling_box(figure);
  if (!valid(box) || !finite(box.min) || !finite(box.max)) return set_free({0, 0}, result);
  const Vec move = finite(delta) ? wide(delta) : Vec{0, 0};
  if (const auto far = move_body(Body(figure, {0, 0}), move, groups, gait, false, result)) {
    move_body(Body(figure, *far), move, groups, gait, true, result);
  }
}

MoveResult move_and_slide(const ShapeRef& shape, Vec2 delta, std::span<const Solids> groups,
                          const MoveOptions& options) {
  const Gait gait(options);
  MoveResult result;
  move_one(shape, delta, SolidGroups(groups, options.drop_through, TargetSet::Askers::one), gait,
           result);
  return result;
}

}  // namespace graze
