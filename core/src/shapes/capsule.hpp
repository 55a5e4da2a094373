#pragma once

// rect.hpp says what each function is for.

#include <cmath>

#include "base/boxes.hpp"
#include "base/fields.hpp"

namespace graze::core {

inline bool can_move(const Capsule& capsule) {
  return finite(capsule.a) && finite(capsule.b) && capsule.radius >= 0;
}

inline Capsule moved(const Capsule& capsule, Vec2 by) {
  return {moved(capsule.a, by), moved(capsule.b, by), capsule.radius};
}

inline Vec2 anchor(const Capsule& capsule, Vec /*direction*/) {
  return {greater(std::abs(capsule.a.x), std::abs(capsule.b.x)),
          greater(std::abs(capsule.a.y), std::abs(capsule.b.y))};
}

/// As in simd/predicates/culling_boxes.hpp.
inline Rect culling_box(const Capsule& capsule) {
  if (!can_move(capsule)) return no_rect;
  const auto reach = [radius = capsule.radius](float size) {
    return radius + ((size + radius) * tolerance::rim + tolerance::vanishing_length);
  };
  const Vec2 size = anchor(capsule, {});
  return grown(merged({capsule.a, capsule.a}, {capsule.b, capsule.b}),
               {reach(size.x), reach(size.y)});
}

inline PaddedBox padded(const Capsule& capsule) { return PaddedBox(culling_box(capsule)); }

inline simd::Shapes as_view(const Capsule& capsule) {
  const auto [a, b, radius] = capsule;
  return single_view(simd::Kind::capsule, {}, a.x, a.y, b.x, b.y, radius);
}

}  // namespace graze::core
