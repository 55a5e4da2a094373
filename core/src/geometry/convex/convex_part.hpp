#pragma once

// One convex part of a shape, as stored corners and a pose. Nothing is transformed until it is
// read. Circles, capsules and rects are a unit point, segment and square with a fitting pose.

#include "base/hints.hpp"
#include "geometry/convex/local_shape.hpp"
#include "shapes/parts.hpp"
#include "simd/data/convex.hpp"

namespace graze::core {

/// Whether the shape is one part. A proxy never counts as one.
inline bool is_one_part(const ShapeRef& shape) {
  const auto* placed = shape.get_if<PlacedOutline>();
  return placed != nullptr ? data_of(placed->outline).part_count == 1
                           : shape.get_if<PlacedProxy>() == nullptr;
}

inline Rect box_part(const ShapeRef& rect_or_proxy, std::size_t i) {
  const auto* rect = rect_or_proxy.get_if<Rect>();
  return rect != nullptr ? *rect : part(*rect_or_proxy.get_if<PlacedProxy>(), i);
}

/// Part `i` of a shape, in float for the kernels.
GRAZE_ALWAYS_INLINE simd::PosedPart posed_part(const ShapeRef& shape, std::size_t i) {
  if (const auto* placed = shape.get_if<PlacedOutline>()) {
    const auto& [outline, at, turn, scale] = *placed;
    const OutlineData& data = data_of(outline);
    return {i == 0 ? &data.first : data.lane_parts + i,
            at.x,
            at.y,
            turn.cos,
            turn.sin,
            scale.x,
            scale.y,
            0};
  }
  if (const auto* capsule = shape.get_if<Capsule>()) {
    const auto [a, b, radius] = *capsule;
    return {&simd::unit_segment, a.x, a.y, b.x - a.x, b.y - a.y, 1, 1, radius};
  }
  if (const auto* circle = shape.get_if<Circle>())
    return {&simd::unit_point, circle->center.x, circle->center.y, 1, 0, 1, 1, circle->radius};
  const auto [min, max] = box_part(shape, i);
  if (min.x == max.x && min.y == max.y) return {&simd::unit_point, min.x, min.y, 1, 0, 1, 1, 0};
  return {&simd::unit_square,
          min.x,
          min.y,
          1,
          0,
          max.x - min.x,
          max.y - min.y,
          valid(Rect{min, max}) ? 0.0F : -1.0F};
}

/// The same part in double.
struct ExactPart {
  /// `posed` is `posed_part(shape, i)`.
  GRAZE_ALWAYS_INLINE ExactPart(const ShapeRef& shape, std::size_t i, const simd::PosedPart& posed)
      : stored(*posed.part), anchor{double{posed.x}, double{posed.y}}, radius(posed.radius) {
    static constexpr Corner square[] = {{{}, {1, 0}}, {{}, {0, 1}}, {{}, {-1, 0}}, {{}, {0, -1}}};
    static constexpr Corner segment[] = {{{}, {1, 0}}, {{}, {-1, 0}}};
    edges = segment;
    if (const auto* placed = shape.get_if<PlacedOutline>()) {
      const Vec axis{double{posed.cos}, double{posed.sin}};
      const Vec scale = to_double(placed->scale);
      map = {axis * scale.x, Vec{-axis.y, axis.x} * scale.y};
      winding = std::copysign(1.0, scale.x * scale.y);
      radius = double{stored.radius} * lesser(std::abs(scale.x), std::abs(scale.y));
      rounded_from = reach =
          double{stored.reach} * manhattan(axis) * greater(std::abs(scale.x), std::abs(scale.y));
      thickness = double{stored.thickness} * lesser(std::abs(scale.x), std::abs(scale.y)) *
                  greater(std::abs(axis.x), std::abs(axis.y));
      const std::span<const Corner> corners = data_of(placed->outline).parts[i].corners;
      if (corners.size() > 1) edges = corners.data();
    } else if (const auto* capsule = shape.get_if<Capsule>()) {
      map = {to_double(capsule->b) - anchor, {0, 0}};
      reach = manhattan(map.of_x);
    } else if (&stored == &simd::unit_square) {
      const Vec size = to_double(box_part(shape, i).max) - anchor;
      map = {{size.x, 0}, {0, size.y}};
      reach = size.x + size.y;
      thickness = lesser(size.x, size.y);
      edges = square;
    }
  }

  /// Relative to the anchor.
  Vec corner(std::size_t i) const { return map({stored.exact_x[i], stored.exact_y[i]}); }
  /// Outwards, and of any length.
  Vec normal(std::size_t i) const {
    const Vec edge = map(edges[i].edge);
    return Vec{edge.y, -edge.x} * winding;
  }

  const simd::LanePart& stored;
  const Corner* edges;
  Vec anchor;
  double radius;
  Linear map;
  /// -1 for a mirrored part.
  double winding = 1;
  /// No corner is further from the anchor.
  double reach = 0;
  /// A lower bound on the width in any direction, without the radius.
  double thickness = 0;
  /// As in `LocalShape`.
  double rounded_from = 0;
};

}  // namespace graze::core
