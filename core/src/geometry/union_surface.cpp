#include "geometry/union_surface.hpp"

#include <utility>

#include "geometry/convex/common_point.hpp"

namespace graze::core {

namespace {

double longer_axis(Vec v) { return greater(std::abs(v.x), std::abs(v.y)); }

double size_of(const GenericShape& generic) {
  const DoubleRect box = to_double(culling_box(generic));
  return longer_axis(box.max - box.min);
}

}  // namespace

// Hits whose `t` round alike count as simultaneous. The shapes' size caps that slack on long moves.
UnionSurface::UnionSurface(const GenericMover& mover, Vec2 delta, const GenericShape& target,
                           const Impact& found, Vec point, Vec normal)
    : mover_(mover.body),
      target_(target),
      found_(found),
      move_(to_double(delta)),
      place_(move_ * found.entry.t),
      point_(point),
      own_normal_(normal),
      own_(move_),
      sector_(move_) {
  const double tied = lesser(longer_axis(place_) * double{tolerance::edge},
                             (size_of(mover_) + size_of(target)) * tolerance::most_tied);
  between_targets_ = longer_axis(point) * double{tolerance::edge} + tied;
  start_from_target();
}

void UnionSurface::start_from_target() {
  const ShapePair shapes(mover_, target_);
  const bool is_pinched = found_.timing == Timing::pinched;
  own_ = FreeSector(move_);
  if (!is_pinched)
    own_.add(shapes.difference(found_.own_part, found_.other_part), place_, slack_for(shapes));
  sector_ = own_;
  if (shapes.is_compound() || is_pinched) add_parts(target_, shapes);
}

double UnionSurface::slack_for(const ShapePair& shapes) const {
  const auto tilt_of = [](const LocalShape& shape, Vec point) {
    return lesser(length(point - shape.origin) * tolerance::turned_seam, shape.turn_slack);
  };
  const double turned = tilt_of(shapes.a, point_ - place_) + tilt_of(shapes.b, point_);
  const bool is_loose = has_neighbours_ || found_.timing == Timing::pinched;
  return (is_loose ? between_targets_ + turned : turned / 4) +
         (shapes.a.radius + shapes.b.radius) * double{tolerance::edge} +
         tolerance::corner_width * shapes.frame.noise_at(place_);
}

void UnionSurface::add_parts(const GenericShape& target, const ShapePair& shapes) {
  const bool follows_rect_rules = !mover_.turns() && !target.turns();
  const double slack = slack_for(shapes);
  shapes.any_near(place_, slack, [&](std::size_t i, std::size_t j) {
    const MinkowskiDifference pair = shapes.difference(i, j);
    if (!(follows_rect_rules && pair.is_thin && pair.size() == 2)) sector_.add(pair, place_, slack);
    return false;
  });
}

std::optional<Vec> UnionSurface::point() const {
  const std::optional<Vec> union_normal = normal();
  if (!union_normal || longer_axis(*union_normal - own_normal_) <= tolerance::same_slope)
    return std::nullopt;
  const ShapePair shapes(mover_, target_);
  const double slack = slack_for(shapes);
  std::optional<Vec> found;
  shapes.any_near(place_, slack, [&](std::size_t i, std::size_t j) {
    FreeSector alone(move_);
    alone.add(shapes.difference(i, j), place_, slack);
    if (alone.is_bounded_by(*union_normal))
      found = touching_point(shapes, i, j, place_, *union_normal);
    return found.has_value();
  });
  return found;
}

void UnionSurface::add(const GenericShape& neighbour) {
  if (!std::exchange(has_neighbours_, true)) start_from_target();
  add_parts(neighbour, {mover_, neighbour});
}

bool UnionSurface::depends_on(const GenericShape& neighbour) const {
  if (!has_neighbours_) return true;
  UnionSurface extended = *this;
  extended.add(neighbour);
  return !extended.sector_.has_bounds_of(sector_);
}

}  // namespace graze::core
