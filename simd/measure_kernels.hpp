#pragma once

// Element-wise depth, nearest point and penetration axis, as in core/src/reference/geometry.cpp.

#include "shape_tests.hpp"

namespace graze::simd {
namespace {

inline void depths(const Rects& a, const Rects& b, size_t size, void* out) {
  for_each_block<2>({0, size}, [a, b, out](auto reader, size_t count) {
    const RectLanes p = read(a, reader);
    const RectLanes q = read(b, reader);
    const Mask hit = overlap(p, q);
    store_pairs(out, reader.at, count,
                select(hit, lesser(p.max_x - q.min_x, q.max_x - p.min_x), Floats(0.0F)),
                select(hit, lesser(p.max_y - q.min_y, q.max_y - p.min_y), Floats(0.0F)));
  });
}

inline void nearest_points(const Circles& a, const Rects& b, size_t size, void* out) {
  for_each_block<2>({0, size}, [a, b, out](auto reader, size_t count) {
    const Floats x = reader(a.x);
    const Floats y = reader(a.y);
    const RectLanes rect = read(b, reader);
    const Mask defined = valid(RectLanes{x, y, x, y}) && valid(rect);
    store_pairs(out, reader.at, count,
                select(defined, clamp(x, rect.min_x, rect.max_x), Floats(0.0F)),
                select(defined, clamp(y, rect.min_y, rect.max_y), Floats(0.0F)));
  });
}

/// Writes a 32-bit 1 for vertical and 0 for horizontal.
inline void penetration_axes(const Circles& a, const Rects& b, size_t size, void* out) {
  for_each_block<2>({0, size}, [a, b, out](auto reader, size_t count) {
    const CircleLanes ball = read(a, reader);
    const RectLanes rect = read(b, reader);
    const Mask vertical = magnitude(ball.x - clamp(ball.x, rect.min_x, rect.max_x)) <
                          magnitude(ball.y - clamp(ball.y, rect.min_y, rect.max_y));
    const Floats axes =
        select(vertical && (valid(ball) && valid(rect)), same_bits<Floats>(splat(1)), Floats(0.0F));
    store_first(static_cast<uint32_t*>(out) + reader.at, same_bits<Ints>(axes), count);
  });
}

}  // namespace
}  // namespace graze::simd
