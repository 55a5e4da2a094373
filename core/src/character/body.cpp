#include "character/body.hpp"

namespace graze::core {

namespace {

/// Two points that follow the shape, and are each rounded when it moves.
WideRect handles_of(const Figure& figure) {
  if (const auto* rect = figure.get_if<Rect>()) return wide(*rect);
  if (const auto* capsule = figure.get_if<Capsule>()) return {wide(capsule->a), wide(capsule->b)};
  const auto* placed = figure.get_if<PlacedProxy>();
  const Vec only = wide(placed != nullptr ? placed->position : anchor(figure, {}));
  return {only, only};
}

/// Between half its least width and all of it.
double thickness_of(const Convex& part) {
  double twice_area = 0;
  double girth = 0;
  for (std::size_t i = 0; i < part.size && part.size > 2; ++i) {
    const Vec next = part[(i + 1) % part.size].point;
    twice_area += cross(part[i].point - part[0].point, next - part[0].point);
    girth += length(next - part[i].point);
  }
  return 2 * part.radius + (girth > 0 ? twice_area / girth : 0);
}

}  // namespace

Body::Body(const Figure& shape, Vec travel)
    : figure(shape), origin(handles_of(shape).min), side_(shape, origin) {
  const Rect around = culling_box(shape);
  box = {wide(around.min) - origin, wide(around.max) - origin};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const double furthest = greater(-wide(around.min)[axis], wide(around.max)[axis]);
    magnitude[axis] = greater(furthest, std::abs(origin[axis])) + std::abs(travel[axis]);
  }
  const Vec sides = box.max - box.min;
  size = greater(sides.x, sides.y);
  only_ = side_.part(0);
  thickness = parts() > 1 || shape.get_if<Rect>() != nullptr ? lesser(sides.x, sides.y)
                                                             : thickness_of(only_);

  skin = skin_for(magnitude, size);
  if (thickness > 2 * skin) {
    skin = lesser(skin, thickness * tolerance::most_skin);
    return;
  }
  padding = 2 * skin;
  only_.radius += padding;
  box = {box.min - Vec{padding, padding}, box.max + Vec{padding, padding}};
}

Convex Body::part(std::size_t i) const {
  if (parts() == 1) return only_;
  Convex own = side_.part(i);
  own.radius += own.is_thin() ? 2 * skin : padding;
  return own;
}

Body::Placed Body::placed(Vec2 travel) const {
  const Figure there = moved(figure, travel);
  const WideRect before = handles_of(figure);
  const WideRect after = handles_of(there);
  const Vec place = after.min - before.min;
  return {there, place, after.max - before.max - place};
}

Body::Shift Body::shift_along(Vec normal, Vec stray) const {
  if (figure.get_if<Rect>() != nullptr)
    return {lesser(normal.x, 0.0) * stray.x + lesser(normal.y, 0.0) * stray.y, 0};
  if (figure.get_if<PlacedProxy>() != nullptr)
    return {0, (magnitude.x + magnitude.y) * double{tolerance::edge}};
  const WideRect ends = handles_of(figure);
  const double lead = dot(ends.max - ends.min, normal);
  const double shift = dot(stray, normal);
  if (std::abs(lead) <= std::abs(shift)) return {0, std::abs(shift)};
  return {lead < 0 ? shift : 0, 0};
}

}  // namespace graze::core
