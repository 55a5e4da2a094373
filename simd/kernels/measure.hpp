#pragma once

// Element-wise depth, nearest point and penetration axis, as in core/src/geometry/geometry.cpp.

#include "predicates/overlap.hpp"

namespace graze::simd {
namespace {

/// Calls `body(lanes_a, lanes_b, at, count)` for each block of two views, of which `b` holds rects.
/// `typed` gives the columns of a run of `a`, and `at` is the block's place in the views.
template <class Typed, class Body>
inline void against_rects(const Shapes& a, const Shapes& b, Typed typed, Body body) {
  for_each_run(a, b, {0, a.size}, [&](const Run& p, const Run& q, size_t first) {
    for_each_block<2>({0, p.size},
                      [as = (p.*typed)(), bs = q.rects(), first, body](auto reader, size_t count) {
                        body(read(as, reader), read(bs, reader), first + reader.at, count);
                      });
  });
}

inline void depths(const Shapes& a, const Shapes& b, void* out) {
  against_rects(
      a, b, &Run::rects, [out](const RectLanes& p, const RectLanes& q, size_t at, size_t count) {
        const Mask hit = overlap(p, q);
        store_pairs(out, at, count,
                    select(hit, lesser(p.max_x - q.min_x, q.max_x - p.min_x), Floats(0.0F)),
                    select(hit, lesser(p.max_y - q.min_y, q.max_y - p.min_y), Floats(0.0F)));
      });
}

inline void nearest_points(const Shapes& a, const Shapes& b, void* out) {
  against_rects(
      a, b, &Run::circles,
      [out](const CircleLanes& ball, const RectLanes& rect, size_t at, size_t count) {
        const Mask defined = valid(RectLanes{ball.x, ball.y, ball.x, ball.y}) && valid(rect);
        store_pairs(out, at, count,
                    select(defined, clamp(ball.x, rect.min_x, rect.max_x), Floats(0.0F)),
                    select(defined, clamp(ball.y, rect.min_y, rect.max_y), Floats(0.0F)));
      });
}

/// Writes a 32-bit 1 for vertical and 0 for horizontal.
inline void penetration_axes(const Shapes& a, const Shapes& b, void* out) {
  against_rects(a, b, &Run::circles,
                [out](const CircleLanes& ball, const RectLanes& rect, size_t at, size_t count) {
                  const Mask vertical = magnitude(ball.x - clamp(ball.x, rect.min_x, rect.max_x)) <
                                        magnitude(ball.y - clamp(ball.y, rect.min_y, rect.max_y));
                  const Floats axes = select(vertical && (valid(ball) && valid(rect)),
                                             same_bits<Floats>(splat(1)), Floats(0.0F));
                  store_first(static_cast<uint32_t*>(out) + at, same_bits<Ints>(axes), count);
                });
}

}  // namespace
}  // namespace graze::simd
