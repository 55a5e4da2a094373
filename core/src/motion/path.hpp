#pragma once

#include <cmath>

#include "motion/exact.hpp"
#include "simd/data.hpp"

namespace graze::motion {

/// The largest finite magnitude among some coordinates.
template <class... Floats>
float magnitude(Floats... values) {
  float largest = 0;
  ((largest = greater(std::abs(values), largest)), ...);
  if (largest < infinity) return largest;
  largest = 0;
  ((largest = std::abs(values) < infinity ? greater(std::abs(values), largest) : largest), ...);
  return largest;
}

/// A box grown so that culling in float cannot lose a target that the exact tests would hit, or
/// that rounding could make the mover overlap anywhere on its way.
struct Padded {
  Rect box;
  float margin;

  /// `scale` is the size of any further coordinate that the mover's place is summed from.
  Padded(const Rect& bounds, Vec2 delta, float scale)
      : margin(magnitude(bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y, delta.x, delta.y,
                         scale) *
                   0x1p-18F +
               1e-18F) {
    box = {moved(bounds.min, {-margin, -margin}), moved(bounds.max, {margin, margin})};
  }

  simd::Path path(Vec2 delta) const {
    // A move well within the margin is as good as none, and its reciprocal stays finite.
    const auto inverse = [least = margin / 8](float move) {
      return 1 / (std::abs(move) > least ? move : least);
    };
    return {to_box(box), inverse(delta.x), inverse(delta.y)};
  }

  /// The box around the whole way.
  Rect swept(Vec2 delta) const { return merged(box, moved(box, delta)); }
};

inline Padded padded(const Rect& rect, Vec2 delta) { return {rect, delta, 0}; }

inline Padded padded(const Circle& circle, Vec2 delta) {
  const float r = circle.radius;
  return {{moved(circle.center, {-r, -r}), moved(circle.center, {r, r})},
          delta,
          magnitude(circle.center.x, circle.center.y, r)};
}

inline Padded padded(const PlacedProxy& placed, Vec2 delta) {
  return {placed_bounds(placed), delta, magnitude(placed.position.x, placed.position.y)};
}

}  // namespace graze::motion
