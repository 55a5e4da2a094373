#include "geometry/convex/local_shape.hpp"

#include <cassert>

namespace graze::core {

namespace {

DoubleRect bounded(const Rect& rect) {
  constexpr double far = tolerance::endless;
  constexpr DoubleRect plane{{-far, -far}, {far, far}};
  return {clamp(to_double(rect.min), plane), clamp(to_double(rect.max), plane)};
}

/// Caps a radius far below `tolerance::endless`, so that none reaches an unbounded rect's edge.
double bounded(float radius) { return lesser(double{radius}, tolerance::endless / 1024); }

Vec flattened_if_thin(Vec scale) {
  const double least = greater(std::abs(scale.x), std::abs(scale.y)) * tolerance::flat;
  return {std::abs(scale.x) < least ? 0 : scale.x, std::abs(scale.y) < least ? 0 : scale.y};
}

}  // namespace

LocalShape::LocalShape(const GenericShape& generic, Vec near) : origin(near), shift(-near) {
  if (can_move(generic)) generic.visit([this](const auto& shape) { adopt(shape); });
}

LocalShape::LocalShape(Vec from, Vec to) { adopt_segment(from, to, 0); }

void LocalShape::adopt(const Rect& rect) {
  size = 1;
  only_box_ = bounded(rect);
  only_ = box_part(only_box_);
}

void LocalShape::adopt(const Circle& circle) {
  adopt(Capsule{circle.center, circle.center, circle.radius});
}

void LocalShape::adopt(const Capsule& capsule) {
  adopt_segment(to_double(capsule.a) - origin, to_double(capsule.b) - origin,
                bounded(capsule.radius));
}

void LocalShape::adopt_segment(Vec from, Vec to, double rounded_by) {
  size = 1;
  only_ = Convex::segment(from, to, radius = rounded_by);
  only_box_ = {{0, 0}, {1, 0}};
  map = {to - from, {0, 0}};
  shift = from;
  axis = to - from;
}

void LocalShape::adopt(const PlacedProxy& placed) {
  boxes_ = &boxes_of(placed.proxy);
  tree_ = &boxes_->tree;
  position_ = placed.position;
  size = boxes_->size;
  if (size == 1) adopt(moved(boxes_->bounds, position_));
}

void LocalShape::adopt(const PlacedOutline& placed) {
  outline_ = &data_of(placed.outline);
  tree_ = &outline_->tree;
  size = outline_->parts.size();
  origin = to_double(placed.position);
  shift = {0, 0};
  axis = to_double(Vec2{placed.rotation.cos, placed.rotation.sin});
  const Vec scale = flattened_if_thin(to_double(placed.scale));
  map = {axis * scale.x, Vec{-axis.y, axis.x} * scale.y};
  area_scale_ = is_zero(axis) ? 0 : scale.x * scale.y;
  radius_scale_ = lesser(std::abs(scale.x), std::abs(scale.y));
  radius = double{outline_->bounds.radius} * radius_scale_;
  rounded_from = double{outline_->bounds.reach} * manhattan(axis) *
                 greater(std::abs(scale.x), std::abs(scale.y));
  turn_slack = axis.x != 0 && axis.y != 0 ? rounded_from * tolerance::turned_seam : 0;
  if (size > 1) return;
  only_ = outline_part(outline_->parts[0]);
  only_box_ = node_box(0);
}

void LocalShape::drop_radius_below(double least) {
  if (radius < least) radius = radius_scale_ = only_.radius = 0;
}

Convex LocalShape::part(std::size_t i) const {
  assert(i < size);
  if (size == 1) return only_;
  return outline_ != nullptr ? outline_part(outline_->parts[i]) : box_part(part_box(i));
}

bool LocalShape::may_be_thin(std::size_t i) const {
  if (size == 1) return only_.is_thin();
  return outline_ == nullptr || area_scale_ == 0 || outline_->parts[i].corners.size() < 3;
}

Convex LocalShape::box_part(const DoubleRect& box) const {
  return Convex::box({box.min - origin, box.max - origin});
}

Convex LocalShape::outline_part(const OutlinePart& part) const {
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

bool LocalShape::is_convex() const {
  return size == 1 || (outline_ != nullptr && !outline_->whole.corners.empty() && area_scale_ != 0);
}

PlacedCorners LocalShape::whole() const {
  assert(is_convex());
  if (size == 1) return {only_.corners.data(), only_.size, {}, false};
  return {outline_->whole.corners.data(), outline_->whole.corners.size(), map, area_scale_ < 0};
}

DoubleRect LocalShape::node_box(std::size_t node) const {
  return bounded(moved(tree_->nodes[node], position_));
}

DoubleRect LocalShape::part_box(std::size_t i) const {
  return bounded(moved(boxes_->boxes[i], position_));
}

}  // namespace graze::core
