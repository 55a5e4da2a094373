#pragma once

// Rects and circles, one to a lane.

#include "load/layouts.hpp"

namespace graze::simd {
namespace {

struct RectLanes {
  Floats min_x, min_y, max_x, max_y;
};

struct CircleLanes {
  Floats x, y, radius;
};

/// `Source` has four columns of edges: a view, a block or scratch.
template <class Source, class Reader>
inline RectLanes read(const Source& from, Reader reader) {
  return {reader(from.min_x), reader(from.min_y), reader(from.max_x), reader(from.max_y)};
}

template <class Reader>
inline CircleLanes read(const Circles& from, Reader reader) {
  return {reader(from.x), reader(from.y),
          from.radius != nullptr ? reader(from.radius) : Floats(from.shared_radius)};
}

inline RectLanes repeated(const Rect& box) {
  return {Floats(box.min.x), Floats(box.min.y), Floats(box.max.x), Floats(box.max.y)};
}

inline RectLanes moved(const RectLanes& rect, Floats x, Floats y) {
  return {rect.min_x + x, rect.min_y + y, rect.max_x + x, rect.max_y + y};
}

inline CircleLanes moved(const CircleLanes& circle, Floats x, Floats y) {
  return {circle.x + x, circle.y + y, circle.radius};
}

}  // namespace
}  // namespace graze::simd
