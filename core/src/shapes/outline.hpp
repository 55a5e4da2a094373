#pragma once

// rect.hpp says what each function is for.

#include <cmath>
#include <cstddef>
#include <graze/outline.hpp>
#include <span>

#include "base/fields.hpp"
#include "shapes/convex.hpp"
#include "shapes/part_tree.hpp"

namespace graze::core {

struct OutlinePart {
  std::span<const Corner> corners;
  float radius;
};

/// What an `Outline` points to.
struct OutlineData : simd::OutlineLanes {
  std::span<const OutlinePart> parts;
  /// A BVH over the parts without their radii, with one part in each leaf.
  PartTree tree;
  /// A convex outline as one polygon with any number of corners; empty for a concave one.
  OutlinePart whole;
  /// The number of points that the outline was made from.
  std::size_t points;
};

extern const OutlineData no_outline;

inline const OutlineData& data_of(const Outline* outline) {
  return outline != nullptr ? static_cast<const OutlineData&>(Internals::lanes(*outline))
                            : no_outline;
}

inline PlacedOutline moved(const PlacedOutline& placed, Vec2 by) {
  return {placed.outline, moved(placed.position, by), placed.rotation, placed.scale};
}

/// As in simd/predicates/culling_boxes.hpp. A pose whose box overflows counts as invalid.
inline Rect culling_box(const PlacedOutline& placed) {
  const simd::OutlineBounds& own = data_of(placed.outline).bounds;
  const auto [cos, sin] = placed.rotation;
  const Vec2 scale = placed.scale;
  const float radius = own.radius * lesser(std::abs(scale.x), std::abs(scale.y));
  Rect box{};
  const auto along = [&](float at, float of_x, float of_y, float& min, float& max) {
    const float center = of_x * own.box.x + of_y * own.box.y;
    const float by_box = std::abs(of_x) * own.box.half_width + std::abs(of_y) * own.box.half_height;
    const float by_disc =
        std::sqrt(of_x * of_x + of_y * of_y + tolerance::least_margin) * own.spread;
    const float size = (std::abs(of_x) + std::abs(of_y) + tolerance::least_margin) * own.reach;
    const float half = lesser(by_disc, by_box) + radius +
                       ((size + radius) * tolerance::culling +
                        (std::abs(at) * tolerance::edge + tolerance::vanishing_length));
    min = at + (center - half);
    max = at + (center + half);
  };
  along(placed.position.x, cos * scale.x, -sin * scale.y, box.min.x, box.max.x);
  along(placed.position.y, sin * scale.x, cos * scale.y, box.min.y, box.max.y);
  return finite(box.min) && finite(box.max) ? box : no_rect;
}

inline bool can_move(const PlacedOutline& placed) {
  const simd::OutlineBounds& own = data_of(placed.outline).bounds;
  const auto size = [](float x, float y) { return std::abs(x) + std::abs(y); };
  const float all = size(placed.position.x, placed.position.y) +
                    size(placed.rotation.cos, placed.rotation.sin) +
                    size(placed.scale.x, placed.scale.y) + (own.reach + own.radius);
  // With numbers this small, the box cannot overflow.
  return all < 1 / tolerance::least_size || valid(culling_box(placed));
}

inline PaddedBox padded(const PlacedOutline& placed) {
  return PaddedBox(culling_box(placed), placed.position);
}

inline Vec2 anchor(const PlacedOutline& placed, Vec /*direction*/) { return placed.position; }

inline simd::Shapes as_view(const PlacedOutline& placed) {
  const auto [outline, at, turn, scale] = placed;
  return single_view(simd::Kind::outline, single_table(outline), at.x, at.y, 0U, turn.cos, turn.sin,
                     scale.x, scale.y);
}

}  // namespace graze::core
