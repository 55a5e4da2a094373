#pragma once

// Lets one loop serve every kind of shape: a placed proxy is a compound of boxes, and any other
// shape has one part, itself.

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "shapes/proxy.hpp"

namespace graze::core {

template <class Shape>
inline constexpr bool is_compound = std::is_same_v<Shape, PlacedProxy>;

template <class Simple>
std::size_t part_count(const Simple& /*shape*/) {
  return 1;
}
inline std::size_t part_count(const PlacedProxy& placed) { return boxes_of(placed.proxy).size; }

template <class Simple>
const Simple& part(const Simple& shape, std::size_t /*index*/) {
  return shape;
}
inline Rect part(const PlacedProxy& placed, std::size_t index) {
  assert(index < part_count(placed));
  return moved(boxes_of(placed.proxy).boxes[index], placed.position);
}

/// Calls `visit(parts)` for small groups of neighbouring parts until it returns true, and returns
/// whether it did. Groups inside a box that fails `reaches(box)` may be passed over.
template <class Shape, class Reaches, class Visit>
bool any_group(const Shape& shape, [[maybe_unused]] const Reaches& reaches, const Visit& visit,
               [[maybe_unused]] bool backwards = false) {
  if constexpr (is_compound<Shape>) {
    return boxes_of(shape.proxy)
        .tree.any_leaf([&](const Rect& node) { return reaches(moved(node, shape.position)); },
                       visit, backwards);
  } else {
    constexpr std::uint32_t only = 0;
    return visit(PartList(&only, 1));
  }
}

/// Like `any_group`, but calls `visit(index, part)` for each part.
template <class Shape, class Reaches, class Visit>
bool any_part(const Shape& shape, const Reaches& reaches, const Visit& visit) {
  return any_group(shape, reaches, [&](PartList parts) {
    for (const std::uint32_t i : parts) {
      if (visit(i, part(shape, i))) return true;
    }
    return false;
  });
}

/// Whether `test` holds for one of the boxes. If a box passes, any box around it must pass too.
template <class Test>
bool any_box(const PlacedProxy& placed, const Test& test) {
  return test(culling_box(placed)) &&
         any_part(placed, test,
                  [&](std::uint32_t /*index*/, const Rect& box) { return test(box); });
}

}  // namespace graze::core
