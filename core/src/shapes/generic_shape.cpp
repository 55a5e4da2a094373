#include "shapes/generic_shape.hpp"

namespace graze::core {

constinit const OutlineData no_outline{simd::no_outline_lanes, {}, {}, {}, 0};

GenericShape moved(const GenericShape& generic, Vec2 by) {
  return generic.visit([by](const auto& shape) { return GenericShape(moved(shape, by)); });
}

bool can_move(const GenericShape& generic) {
  return generic.visit([](const auto& shape) { return can_move(shape); });
}

Rect culling_box(const GenericShape& generic) {
  return generic.visit([](const auto& shape) { return culling_box(shape); });
}

PaddedBox padded(const GenericShape& generic) {
  return generic.visit([](const auto& shape) { return padded(shape); });
}

Vec2 anchor(const GenericShape& generic, Vec direction) {
  return generic.visit([direction](const auto& shape) { return anchor(shape, direction); });
}

simd::Shapes as_view(const GenericShape& generic) {
  return generic.visit([](const auto& shape) { return as_view(shape); });
}

}  // namespace graze::core
