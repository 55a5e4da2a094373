#pragma once

// rect.hpp says what each function is for.

#include <cassert>
#include <cmath>
#include <cstddef>

#include "base/boxes.hpp"
#include "base/fields.hpp"

namespace graze::core {

inline bool valid(const Circle& circle) { return valid(circle.center) && circle.radius >= 0; }
inline bool can_move(const Circle& circle) { return finite(circle.center) && circle.radius >= 0; }

inline Circle moved(const Circle& circle, Vec2 by) {
  return {moved(circle.center, by), circle.radius};
}

inline Rect square_around(Vec2 center, float reach) {
  return grown({center, center}, {reach, reach});
}

/// The circle's exact bounding square.
inline DoubleRect to_double(const Circle& circle) {
  const Vec reach{double{circle.radius}, double{circle.radius}};
  return {to_double(circle.center) - reach, to_double(circle.center) + reach};
}

/// As in simd/predicates/overlap.hpp.
inline Rect culling_box(const Circle& circle) {
  if (!(circle.radius >= 0)) return no_rect;
  const float size = greater(std::abs(circle.center.x), std::abs(circle.center.y));
  const float margin =
      size * tolerance::edge + (circle.radius * tolerance::edge + tolerance::vanishing_length);
  return square_around(circle.center,
                       circle.radius > tolerance::vanishing_radius ? circle.radius + margin : 0);
}

inline PaddedBox padded(const Circle& circle) {
  return PaddedBox(square_around(circle.center, circle.radius), {circle.radius, circle.radius});
}

inline Vec2 anchor(const Circle& circle, Vec /*direction*/) { return circle.center; }

inline simd::Shapes as_view(const Circle& circle) {
  return single_view(simd::Kind::circle, {}, circle.center.x, circle.center.y, circle.radius);
}

class CircleReader {
 public:
  explicit CircleReader(const simd::Shapes& view)
      : x_(view.fields[0]), y_(view.fields[1]), radius_(view.fields[simd::radius_field]) {
    assert(view.kind == simd::Kind::circle);
  }

  Circle operator[](std::size_t i) const { return {{x_[i], y_[i]}, radius_[i]}; }

 private:
  FloatReader x_, y_, radius_;
};

}  // namespace graze::core
