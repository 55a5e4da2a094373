#pragma once

// Each kind of shape has a file like this one, with the same functions. For rects, `valid` and
// `moved` are in base/boxes.hpp, because the broad phase needs them too.

#include <cassert>
#include <cmath>
#include <cstddef>

#include "base/boxes.hpp"
#include "base/fields.hpp"

namespace graze::core {

/// Whether the shape can be swept: it is valid, and its position is finite.
inline bool can_move(const Rect& rect) { return valid(rect); }

/// The broad phase's AABB: if two shapes overlap, so do their boxes. Invalid for an invalid shape.
inline Rect culling_box(const Rect& rect) { return rect; }

inline PaddedBox padded(const Rect& rect) { return PaddedBox(rect); }

/// The coordinates whose rounding matters when the shape backs away along `direction`.
inline Vec2 anchor(const Rect& rect, Vec direction) {
  return {direction.x > 0 ? rect.min.x : rect.max.x, direction.y > 0 ? rect.min.y : rect.max.y};
}

/// A view of this one shape.
inline simd::Shapes as_view(const Rect& rect) {
  return single_view(simd::Kind::rect, {}, rect.min.x, rect.min.y, rect.max.x, rect.max.y);
}

/// `edge + size`, except that a negative size never rounds away, which would make the rect valid.
inline float far_edge(float edge, float size) {
  const float sum = edge + size;
  return size < 0 && sum == edge ? std::nextafter(edge, -infinity) : sum;
}

/// Reads the rects of a view. The view must outlive the reader.
class RectReader {
 public:
  explicit RectReader(const simd::Shapes& view)
      : form_(view.form),
        x_(view.fields[0]),
        y_(view.fields[1]),
        u_(view.fields[2]),
        v_(view.fields[3]) {
    assert(view.kind == simd::Kind::rect);
  }

  Rect operator[](std::size_t i) const {
    const Vec2 place{x_[i], y_[i]};
    const Vec2 other{u_[i], v_[i]};
    if (form_ == simd::RectForm::corners) return {place, other};
    const Vec2 max{far_edge(place.x, other.x), far_edge(place.y, other.y)};
    return {form_ == simd::RectForm::centered ? moved(place, {-other.x, -other.y}) : place, max};
  }

 private:
  simd::RectForm form_;
  FloatReader x_, y_, u_, v_;
};

}  // namespace graze::core
