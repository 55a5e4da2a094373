#pragma once

// A ranked search bounds the keys of a group of targets by testing a hull, a shape around them all.

#include <cstdint>

#include "geometry/overlap.hpp"
#include "search/rank.hpp"
#include "shapes/view.hpp"

namespace graze::core {

/// How a hull relates to the targets in it.
enum class Fit : std::uint8_t {
  /// Every target is identical to the hull.
  identical,
  /// The hull is a box, and the targets are made of boxes.
  box,
  /// The hull and the targets are tested by different formulas, which round differently.
  loose,
};

/// Returns a lower bound on the keys of the targets in the hull.
using HullKey = FunctionRef<std::uint32_t(const ShapeRef& hull, Fit fit)>;
using RankedVisit = FunctionRef<Rank(std::uint32_t handle)>;

/// A generic shape is tested against a `padded_hull`, so only a circle needs widening.
inline GenericShape widened(const GenericShape& generic, float slack) {
  const auto* circle = generic.get_if<Circle>();
  return circle != nullptr ? GenericShape(widened(*circle, slack)) : generic;
}

/// A box that `generic` overlaps whenever it overlaps anything in `hull`, despite rounding.
template <class Hull>
Rect padded_hull(const Hull& hull, const GenericShape& generic) {
  return grown(padded(hull).box, padded(generic).margin);
}

/// The `HullKey` of an overlap query: 0 if `own` may overlap something in the hull, else `no_key`.
template <class Shape>
auto overlap_key(const Shape& own) {
  return [&own](const ShapeRef& hull, Fit fit) {
    const auto overlapped_by = [&](const auto& probe) {
      return with_kind(hull, [&](const auto& other) { return overlap(probe, other); }) ? 0 : no_key;
    };
    if constexpr (std::is_same_v<Shape, Circle>) {
      if (fit == Fit::loose) return overlapped_by(widened(own, 0));
    }
    if constexpr (any_generic<Shape>) {
      const auto padded_box = [&](const auto& other) { return padded_hull(other, own); };
      if (fit != Fit::identical)
        return overlap(widened(own, 0), with_kind(hull, padded_box)) ? 0 : no_key;
    }
    return overlapped_by(own);
  };
}

}  // namespace graze::core
