#pragma once

// Boxes around capsules and placed outlines, a block of lanes at a time.

#include "predicates/overlap.hpp"

namespace graze::simd {
namespace {

inline const OutlineLanes* outline_at(const Table& table, size_t which) {
  return table_entry(table, which, &no_outline_lanes);
}

/// Makes the box invalid unless `usable`.
inline RectLanes only_if(Mask usable, const RectLanes& box) {
  return {select(usable, box.min_x, Floats(not_a_number())), box.min_y, box.max_x, box.max_y};
}

// The next two functions mirror `culling_box` in core/src/shapes/capsule.hpp and outline.hpp.

template <class Reader>
GRAZE_INLINE RectLanes culling_box(const Capsules& from, Reader reader) {
  const Floats radius = from.radius(reader);
  Mask usable = Floats(0.0F) <= radius;
  RectLanes box;
  const auto along = [&](Floats a, Floats b, Floats& min, Floats& max) {
    usable = usable && magnitude(a) < Floats(infinity()) && magnitude(b) < Floats(infinity());
    const Floats size = greater(magnitude(a), magnitude(b));
    const Floats reach =
        radius + ((size + radius) * Floats(tolerance::rim) + Floats(tolerance::vanishing_length));
    min = lesser(a, b) - reach;
    max = greater(a, b) + reach;
  };
  along(from.a_x(reader), from.b_x(reader), box.min_x, box.max_x);
  along(from.a_y(reader), from.b_y(reader), box.min_y, box.max_y);
  return only_if(usable, box);
}

template <class Reader>
RectLanes culling_box(const Outlines& from, Reader reader) {
  const OutlineBounds* own[lanes];
  for (size_t lane = 0; lane < lanes; ++lane) {
    own[lane] = &outline_at(from.table, from.which.word(reader.at + reader.offset(lane)))->bounds;
  }
  Floats frame[4];
  Floats sizes[4];
  load_transposed([&](size_t lane) { return &own[lane]->box; }, frame);
  load_transposed([&](size_t lane) { return &own[lane]->spread; }, sizes);
  const Floats cos = from.cos(reader);
  const Floats sin = from.sin(reader);
  const Floats scale_x = from.scale_x(reader);
  const Floats scale_y = from.scale_y(reader);
  const Floats radius = sizes[2] * lesser(magnitude(scale_x), magnitude(scale_y));
  const auto tiny = static_cast<Floats>(tolerance::least_margin);
  const auto along = [&](Floats at, Floats of_x, Floats of_y, Floats& min, Floats& max) {
    const Floats center = of_x * frame[0] + of_y * frame[1];
    const Floats by_box = magnitude(of_x) * frame[2] + magnitude(of_y) * frame[3];
    const Floats by_disc = root(of_x * of_x + of_y * of_y + tiny) * sizes[0];
    const Floats size = (magnitude(of_x) + magnitude(of_y) + tiny) * sizes[1];
    const Floats half =
        lesser(by_disc, by_box) + radius +
        ((size + radius) * Floats(tolerance::culling) +
         (magnitude(at) * Floats(tolerance::edge) + Floats(tolerance::vanishing_length)));
    min = at + (center - half);
    max = at + (center + half);
    return magnitude(min) < Floats(infinity()) && magnitude(max) < Floats(infinity());
  };
  RectLanes box;
  const Mask along_x = along(from.x(reader), cos * scale_x, -(sin * scale_y), box.min_x, box.max_x);
  const Mask along_y = along(from.y(reader), sin * scale_x, cos * scale_y, box.min_y, box.max_y);
  return only_if(along_x && along_y, box);
}

/// A cheaper box for scans: edges are rounded to nearest, and an invalid shape's may be valid.
struct RoughBox : RectLanes {};

inline RectLanes culling_box(const RoughBox& box) {
  const auto out = [](Floats edge, float side) {
    return edge + magnitude(edge) * Floats(side * tolerance::edge);
  };
  // An edge that has overflowed stays as it is.
  return {lesser(out(box.min_x, -1), box.min_x), lesser(out(box.min_y, -1), box.min_y),
          greater(out(box.max_x, 1), box.max_x), greater(out(box.max_y, 1), box.max_y)};
}

template <class Reader>
GRAZE_INLINE RoughBox read(const Capsules& from, Reader reader) {
  const Floats reach = from.radius(reader) * Floats(1 + tolerance::rim);
  const RectLanes ends{from.a_x(reader), from.a_y(reader), from.b_x(reader), from.b_y(reader)};
  return {{lesser(ends.min_x, ends.max_x) - reach, lesser(ends.min_y, ends.max_y) - reach,
           greater(ends.min_x, ends.max_x) + reach, greater(ends.min_y, ends.max_y) + reach}};
}

/// An upper bound on the length of (cos, sin), which is exact for length 1.
inline Floats rotation_stretch(Floats cos, Floats sin) {
  return (cos * cos + sin * sin) * Floats(0.5F) + Floats(0.5F);
}

/// Outlines of similar size are all bounded by one square, which avoids a gather from the table.
struct AnyOutline {
  Outlines view;
  /// The square's half-width before scaling. Negative if each outline needs its own box.
  float reach;
};

inline AnyOutline bounding_all(const Outlines& from, size_t size) {
  if (from.table.size > size / 4) return {from, -1};
  float least = infinity();
  float most = tolerance::least_margin;
  for (size_t i = 0; i < from.table.size; ++i) {
    const OutlineBounds& own = outline_at(from.table, i)->bounds;
    const float reach = own.reach + own.radius;
    least = reach < least ? reach : least;
    most = reach > most ? reach : most;
  }
  return {from, most <= 8 * least ? most * (1 + tolerance::culling) : -1};
}

template <class Reader>
GRAZE_INLINE Floats unrotated_reach(const AnyOutline& from, Reader reader) {
  const Floats scale =
      greater(magnitude(from.view.scale_x(reader)), magnitude(from.view.scale_y(reader)));
  return greater(scale * Floats(from.reach), Floats(tolerance::least_margin));
}

template <class Reader>
GRAZE_INLINE RoughBox read(const AnyOutline& from, Reader reader) {
  const Outlines& view = from.view;
  if (from.reach < 0) return {culling_box(view, reader)};
  // A radius does not shrink with (cos, sin).
  const Floats stretch =
      greater(rotation_stretch(view.cos(reader), view.sin(reader)), Floats(1.0F));
  const Floats half = unrotated_reach(from, reader) * stretch;
  return {square_around(view.x(reader), view.y(reader), half)};
}

}  // namespace
}  // namespace graze::simd
