#pragma once

// Lets one loop serve every kind of shape: a placed proxy is made of boxes, and a rect or a circle
// of one part, itself.

#include <cstddef>
#include <graze/proxy.hpp>
#include <graze/shapes.hpp>

#include "internals.hpp"

namespace graze::reference {

inline Rect to_rect(const simd::Box& box) {
  return {{box.min_x, box.min_y}, {box.max_x, box.max_y}};
}

inline simd::Box to_box(const Rect& rect) {
  return {rect.min.x, rect.min.y, rect.max.x, rect.max.y};
}

inline Rect box_in(const simd::BoxBlock* blocks, std::size_t index) {
  const simd::BoxBlock& block = blocks[index / simd::max_lanes];
  const std::size_t slot = index % simd::max_lanes;
  return {{block.min_x[slot], block.min_y[slot]}, {block.max_x[slot], block.max_y[slot]}};
}

inline void set_box(simd::BoxBlock* blocks, std::size_t index, const Rect& box) {
  simd::BoxBlock& block = blocks[index / simd::max_lanes];
  const std::size_t slot = index % simd::max_lanes;
  block.min_x[slot] = box.min.x;
  block.min_y[slot] = box.min.y;
  block.max_x[slot] = box.max.x;
  block.max_y[slot] = box.max.y;
}

inline Vec2 moved(Vec2 point, Vec2 by) { return {point.x + by.x, point.y + by.y}; }
inline Rect moved(const Rect& rect, Vec2 by) { return {moved(rect.min, by), moved(rect.max, by)}; }
inline Circle moved(const Circle& circle, Vec2 by) {
  return {moved(circle.center, by), circle.radius};
}
inline PlacedProxy moved(const PlacedProxy& placed, Vec2 by) {
  return {placed.proxy, moved(placed.position, by)};
}

// The parts of a shape: itself, or the placed boxes of a proxy.
template <class Simple>
std::size_t part_count(const Simple& /*shape*/) {
  return 1;
}
template <class Simple>
const Simple& part(const Simple& shape, std::size_t /*index*/) {
  return shape;
}
inline std::size_t part_count(const PlacedProxy& placed) {
  return placed.proxy == nullptr ? 0 : Internals::data(*placed.proxy).size;
}
inline Rect part(const PlacedProxy& placed, std::size_t index) {
  return moved(box_in(Internals::data(*placed.proxy).blocks, index), placed.position);
}

/// Whether `test` holds for a part of `shape`.
template <class Shape, class Test>
bool any_part(const Shape& shape, Test test) {
  for (std::size_t i = 0, size = part_count(shape); i < size; ++i) {
    if (test(part(shape, i))) return true;
  }
  return false;
}

/// Calls `visit` with each part of `a` and each part of `b`.
template <class A, class B, class Visit>
void for_each_part_pair(const A& a, const B& b, Visit visit) {
  for (std::size_t i = 0, size_a = part_count(a); i < size_a; ++i) {
    const auto part_a = part(a, i);
    for (std::size_t j = 0, size_b = part_count(b); j < size_b; ++j) visit(part_a, part(b, j));
  }
}

}  // namespace graze::reference
