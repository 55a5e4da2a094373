#include "narrow/convex/side.hpp"

#include <cassert>

namespace graze::core {

namespace {

WideRect bounded(const Rect& rect) {
  constexpr double far = tolerance::endless;
  constexpr WideRect plane{{-far, -far}, {far, far}};
  return {clamp(wide(rect.min), plane), clamp(wide(rect.max), plane)};
}

/// Well short of an endless edge, which no radius reaches.
double bounded(float radius) { return lesser(double{radius}, tolerance::endless / 1024); }

Vec flattened_if_thin(Vec scale) {
  const double least = greater(std::abs(scale.x), std::abs(scale.y)) * tolerance::flat;
  return {std::abs(scale.x) < least ? 0 : scale.x, std::abs(scale.y) < least ? 0 : scale.y};
}

}  // namespace

Side::Side(const Figure& figure, Vec near) : origin(near), shift(-near) {
  if (can_move(figure)) figure.visit([this](const auto& shape) { adopt(shape); });
}

Side::Side(Vec from, Vec to) { adopt_segment(from, to, 0); }

void Side::adopt(const Rect& rect) {
  size = 1;
  only_box_ = bounded(rect);
  only_ = box_part(only_box_);
}

void Side::adopt(const Circle& circle) {
  adopt(Capsule{circle.center, circle.center, circle.radius});
}

void Side::adopt(const Capsule& capsule) {
  adopt_segment(wide(capsule.a) - origin, wide(capsule.b) - origin, bounded(capsule.radius));
}

void Side::adopt_segment(Vec from, Vec to, double rounded_by) {
  size = 1;
  only_ = Convex::segment(from, to, radius = rounded_by);
  only_box_ = {{0, 0}, {1, 0}};
  map = {to - from, {0, 0}};
  shift = from;
  axis = to - from;
}

void Side::adopt(const PlacedProxy& placed) {
  boxes_ = &boxes_of(placed.proxy);
  tree_ = &boxes_->tree;
  position_ = placed.position;
  size = boxes_->size;
  if (size == 1) adopt(moved(boxes_->bounds, position_));
}

void Side::adopt(const PlacedOutline& placed) {
  outline_ = &data_of(placed.outline);
  tree_ = &outline_->tree;
  size = outline_->parts.size();
  origin = wide(placed.position);
  shift = {0, 0};
  axis = wide(Vec2{placed.rotation.cos, placed.rotation.sin});
  const Vec scale = flattened_if_thin(wide(placed.scale));
  map = {axis * scale.x, Vec{-axis.y, axis.x} * scale.y};
  area_scale_ = is_zero(axis) ? 0 : scale.x * scale.y;
  radius_scale_ = lesser(std::abs(scale.x), std::abs(scale.y));
  radius = double{outline_->bounds.radius} * radius_scale_;
  rounded_from = double{outline_->bounds.reach} * (std::abs(axis.x) + std::abs(axis.y)) *
                 greater(std::abs(scale.x), std::abs(scale.y));
  if (size > 1) return;
  only_ = outline_part(outline_->parts[0]);
  only_box_ = node_box(0);
}

void Side::drop_radius_below(double least) {
  if (radius < least) radius = radius_scale_ = only_.radius = 0;
}

Convex Side::part(std::size_t i) const {
  assert(i < size);
  if (size == 1) return only_;
  return outline_ != nullptr ? outline_part(outline_->parts[i]) : box_part(part_box(i));
}

Convex Side::box_part(const WideRect& box) const {
  return Convex::box({box.min - origin, box.max - origin});
}

Convex Side::outline_part(const OutlinePart& part) const {
  const PlacedCorners placed{part.corners.data(), part.corners.size(), map, area_scale_ < 0};
  Convex made;
  made.size = placed.size;
  made.radius = double{part.radius} * radius_scale_;
  for (std::size_t i = 0; i < placed.size; ++i) made.corners[i] = placed[i];
  if (area_scale_ != 0) return made;

  const Vec line = map.of_x + map.of_y;
  Vec low = placed[0].point;
  Vec high = low;
  for (std::size_t i = 1; i < made.size; ++i) {
    if (dot(made[i].point - low, line) < 0) low = made[i].point;
    if (dot(made[i].point - high, line) > 0) high = made[i].point;
  }
  return Convex::segment(low, high, made.radius);
}

bool Side::is_convex() const {
  return size == 1 || (outline_ != nullptr && !outline_->whole.corners.empty() && area_scale_ != 0);
}

PlacedCorners Side::whole() const {
  assert(is_convex());
  if (size == 1) return {only_.corners.data(), only_.size, {}, false};
  return {outline_->whole.corners.data(), outline_->whole.corners.size(), map, area_scale_ < 0};
}

WideRect Side::node_box(std::size_t node) const {
  return bounded(moved(tree_->nodes[node], position_));
}

WideRect Side::part_box(std::size_t i) const { return bounded(moved(boxes_->boxes[i], position_)); }

}  // namespace graze::core
