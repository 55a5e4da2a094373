// A kinematic character controller, in four steps: depenetrate, collide and slide, fix the
// rounding, and report the contacts.

#include <graze/move.hpp>
#include <tuple>

#include "mover/depenetrate.hpp"
#include "mover/move_circle_fast.hpp"
#include "mover/move_one.hpp"
#include "mover/move_solver.hpp"
#include "mover/one_way.hpp"
#include "mover/rounding_fixup.hpp"
#include "mover/walk_fast.hpp"

namespace graze {

using namespace core;

namespace {

/// Keeps the floor that most of the body is over.
class BestFloor {
 public:
  BestFloor(const MoverQueries& queries, const Body& body, Vec place, double now)
      : queries_(queries), width_(body.extent_along({1, 0})), place_(place), now_(now) {}

  /// Returns whether the contact is a floor.
  bool offer(const MoverContact& touch) {
    const std::optional<Vec> footing = queries_.footing(touch, place_, now_);
    if (!footing) return false;
    const double over = lesser(lesser(place_.x - touch.extent.low, touch.extent.high - place_.x),
                               lesser(width_, touch.extent.high - touch.extent.low - width_));
    const std::tuple rank(touch.on_corner, -over, touch.solid.id(), footing->x);
    if (!floor || rank < rank_) {
      rank_ = rank;
      floor = touch;
      normal = *footing;
    }
    return true;
  }

  /// How far the floor takes the body along. `share` is that of the frame, and `up` as in the
  /// config.
  Vec carry(double share, double up) const {
    if (!floor) return {0, 0};
    const Solid& solid = floor->solid;
    if (solid.turn == 0 && solid.belt == 0) return solid.move;
    return solid.move + to_double(solid.slip) -
           perpendicular(normal) * (up * share * double{solid.belt});
  }

  std::optional<MoverContact> floor;
  Vec normal{0, 0};

 private:
  const MoverQueries& queries_;
  double width_;
  Vec place_;
  double now_;
  std::tuple<bool, double, std::uint64_t, double> rank_;
};

void report_contacts(const SolidCache& around, const MoverConfig& config, Vec delta, Vec travel,
                     bool rising, MoveResult& result) {
  const MoverQueries queries(around, config);
  const Vec place = around.body.place_after(travel);
  BestFloor best(queries, around.body, place, 1);
  std::tuple<double, double, double> most_opposed{forever, 0, 0};
  const auto report = [&](const MoverContact& touch) {
    if ((touch.solid.one_way && rising) || best.offer(touch)) return;
    if (!config.top_down && config.slant_of(touch.normal) == Slant::ceiling) {
      result.on_ceiling = true;
      return;
    }
    note_wall(touch.normal, result);
    most_opposed =
        std::min(most_opposed, {dot(touch.normal, delta), touch.normal.x, touch.normal.y});
  };
  queries.for_each_contact(place, 1, report);
  // On a sharp tip, rounding can leave a stopped body beside both faces and over neither.
  if (!result.hits.empty() && is_zero(place) && !best.floor && !result.on_wall &&
      !result.on_ceiling)
    queries.for_each_loose_contact(place, report);
  result.wall_normal = to_float({std::get<1>(most_opposed), std::get<2>(most_opposed)});
  if (!best.floor) return;
  result.on_floor = true;
  result.floor_normal = to_float(best.normal);
  result.floor_group = best.floor->solid.group;
  result.floor_index = best.floor->solid.index;
}

bool stays_at(const std::optional<Vec>& travel, Vec place) {
  return travel && is_zero(*travel - place);
}

/// The box of the travels that the body can reach in an ordinary frame.
DoubleRect usual_region(const Body& body, const MoverConfig& config, Vec delta) {
  const double margin = 2 * body.skin * tolerance::probe_in_skins;
  if (config.top_down) {
    // Sliding keeps the body within the circle that has its move as a diameter.
    const double radius = length(delta) / 2 + margin;
    return {delta * 0.5 - Vec{radius, radius}, delta * 0.5 + Vec{radius, radius}};
  }
  const double rise = delta.y * config.up;
  const double top = greater(rise, 0.0) + std::abs(delta.x) * lesser(config.max_slope, 2.0) +
                     config.step_height + margin;
  const double bottom = lesser(rise, 0.0) - config.snap_distance - margin;
  return {{lesser(delta.x, 0.0) - margin, config.up > 0 ? bottom : -top},
          {greater(delta.x, 0.0) + margin, config.up > 0 ? top : -bottom}};
}

/// Fills in `result`, and returns the travel in double, both in the body's frame. A body that ends
/// so far out that its skin is too thin there moves again with a thicker one, unless this is the
/// `last_try`.
Vec move_body(const Body& body, Vec delta, const Slice& slice, const SolidGroups& groups,
              const MoverConfig& config, bool last_try, MoveResult& result) {
  SolidCache around(groups, body, slice, usual_region(body, config, delta));
  set_free(to_float(delta), result);
  if (around.is_empty()) return delta;

  result.travel = {0, 0};
  const std::optional<Vec> start = depenetrate(around, delta);
  const Vec given = delta;
  if (start) delta.y -= config.up * extra_drop(around, config, *start, delta);
  if (config.drop_through) around.ignore_one_way();
  if (!start) {
    // What crushed the body may have left by the end of the frame.
    result.crushed =
        ends_buried(around) || !stays_at(fix_rounding(around, config, {0, 0}, false), {0, 0});
    report_contacts(around, config, delta, {0, 0}, false, result);
    return {0, 0};
  }

  const MoverQueries queries(around, config);
  BestFloor under(queries, body, *start, 0);
  if (!config.top_down)
    queries.for_each_contact(*start, 0, [&](const MoverContact& touch) { under.offer(touch); });
  const Vec carry = under.carry(slice.share(), config.up);
  result.floor_motion = in_float(carry);
  MoveSolver solver(around, config, *start, delta, under.floor ? &*under.floor : nullptr, carry);
  const Vec end = solver.solve(result);
  const double known =
      greater(body.magnitude.x, body.magnitude.y) + tolerance::seam_sizes * body.size;
  if (!last_try && greater(std::abs(end.x), std::abs(end.y)) > known / 4)
    return move_body(body.travelling(end), given, slice, groups, config, true, result);

  const bool rising = solver.is_rising();
  std::optional<Vec> travel = fix_rounding(around, config, end, rising);
  // Where rounding takes back more than the move gains, the body would jitter.
  if (!travel || (config.top_down && dot(body.place_after(*travel) - *start, end - *start) < 0)) {
    const std::optional<Vec> stay = fix_rounding(around, config, *start, rising);
    if (!travel || stays_at(stay, *start)) travel = stay;
  }
  result.travel = to_float(travel.value_or(Vec{0, 0}));
  result.crushed = result.crushed || (!travel && ends_buried(around));
  report_contacts(around, config, delta, travel.value_or(Vec{0, 0}), rising, result);
  return travel.value_or(Vec{0, 0});
}

/// Moves a body whose up is turned, or that is near solids which turn far: slice by slice, and in
/// its own frame. The contacts are those of the last slice.
Vec move_in_slices(const GenericShape& shape, Vec delta, int slices, const SolidGroups& groups,
                   const MoverConfig& config, MoveResult& result) {
  Viewpoint view{config.turn ? &*config.turn : nullptr};
  const auto in_world = [&](Vec2 v) { return to_float(view.to_world(to_double(v))); };
  MoveHits hits;
  bool crushed = false;
  Vec carried{0, 0};
  for (int done = 0; done < slices; ++done) {
    const Slice slice{static_cast<double>(done) / slices, static_cast<double>(done + 1) / slices,
                      manhattan(delta) / slices};
    view.asked = delta * slice.share();
    const Vec place = move_body(Body(shape, view, {0, 0}, nullptr), view.to_local(view.asked),
                                slice, groups, config, false, result);
    view.lead = to_double(in_float(view.travel_to(place)));
    for (const MoveHit& hit : result.hits)
      note_hit({hit.group, hit.index, in_world(hit.normal)}, hits);
    crushed = crushed || result.crushed;
    carried = carried + to_double(result.floor_motion);
  }
  result.travel = to_float(view.lead);
  result.crushed = crushed;
  result.floor_normal = in_world(result.floor_normal);
  result.wall_normal = in_world(result.wall_normal);
  result.hits = hits;
  result.floor_motion = in_float(view.to_world(carried));
  return view.lead;
}

/// Tries the closed forms, which know neither a turned up nor a nudge from above.
bool move_fast(const ShapeRef& shape, Vec2 delta, const SolidGroups& groups,
               const MoverConfig& config, MoveResult& result) {
  if (config.turn) return false;
  if (!config.top_down) return walk_fast(shape, delta, groups, config, result);
  const auto* circle = shape.get_if<Circle>();
  return circle != nullptr && config.corner_nudge == 0 &&
         move_circle_fast(*circle, delta, groups, result);
}

}  // namespace

Vec core::move_one(const ShapeRef& shape, Vec2 delta, const SolidGroups& groups,
                   const MoverConfig& config, MoveResult& result, const Vec2* rect_size) {
  if (move_fast(shape, delta, groups, config, result)) return to_double(result.travel);

  const GenericShape generic(shape);
  const Rect box = culling_box(generic);
  if (!valid(box) || !finite(box.min) || !finite(box.max)) {
    set_free({0, 0}, result);
    return {0, 0};
  }
  const Vec move = finite(delta) ? to_double(delta) : Vec{0, 0};
  const int slices = slices_for(groups, box, move);
  if (slices > 1 || config.turn)
    return move_in_slices(generic, move, slices, groups, config, result);
  return move_body(Body(generic, {}, {0, 0}, rect_size), move, {0, 1, manhattan(move)}, groups,
                   config, false, result);
}

MoveResult move_and_slide(const ShapeRef& shape, Vec2 delta, std::span<const Solids> groups,
                          const MoveOptions& options) {
  const MoverConfig config(options);
  MoveResult result;
  move_one(shape, delta, SolidGroups(groups, options.drop_through, std::nullopt), config, result);
  return result;
}

}  // namespace graze
