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
  /// Over the parts without their radii, with one in each leaf.
  PartTree tree;
  /// If the outline is convex, all of it as one part of any size; otherwise no corners.
  OutlinePart whole;
  /// How many it was made from.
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

/// As in simd/turning_boxes.hpp. A pose is valid exactly if this is, so nothing in it overflows.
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

inline bool can_move(const PlacedOutline& placed) { return valid(culling_box(placed)); }

inline PaddedBox padded(const PlacedOutline& placed) {
  return PaddedBox(culling_box(placed), placed.position);
}

inline Vec2 anchor(const PlacedOutline& placed, Vec /*direction*/) { return placed.position; }

inline simd::Shapes as_view(const PlacedOutline& placed) {
  return {simd::Kind::outline,
          simd::RectForm::corners,
          7,
          true,
          1,
          {single_field(placed.position.x), single_field(placed.position.y), single_field(0U),
           single_field(placed.rotation.cos), single_field(placed.rotation.sin),
           single_field(placed.scale.x), single_field(placed.scale.y)},
          single_field(all_layers),
          Internals::table(std::span(placed.outline, placed.outline != nullptr ? 1U : 0U))};
}

}  // namespace graze::core
