#pragma once

// Reads the shapes with given indices straight into lanes, from any layout.

#include "load/shape_lanes.hpp"

namespace graze::simd {
namespace {

struct ScatteredField {
  FieldReader field;

  /// `index(lane)` gives the index of the lane's shape.
  template <class Index>
  GRAZE_INLINE Floats operator()(Index index) const {
    if (field.stride == 0) return static_cast<Floats>(field.number(0));
    if (field.stride == sizeof(float)) {
      return gathered<Floats>(
          [&](size_t lane) { return field.first + size_t{index(lane)} * sizeof(float); });
    }
    return gathered<Floats>([&](size_t lane) { return field.first + index(lane) * field.stride; });
  }
};

struct ScatteredCircles {
  ScatteredField x, y, radius;

  explicit ScatteredCircles(const Shapes& view)
      : x{FieldReader(view.fields[0])},
        y{FieldReader(view.fields[1])},
        radius{FieldReader(view.fields[radius_field])} {
    assert(view.kind == Kind::circle);
  }

  template <class Index>
  GRAZE_INLINE CircleLanes operator()(Index index) const {
    return {x(index), y(index), radius(index)};
  }
};

struct ScatteredRects {
  ScatteredField x, y, u, v;
  RectForm form;

  explicit ScatteredRects(const Shapes& view)
      : x{FieldReader(view.fields[0])},
        y{FieldReader(view.fields[1])},
        u{FieldReader(view.fields[2])},
        v{FieldReader(view.fields[3])},
        form(view.form) {
    assert(view.kind == Kind::rect);
  }

  template <class Index>
  GRAZE_INLINE RectLanes operator()(Index index) const {
    const RectLanes raw{x(index), y(index), u(index), v(index)};
    if (form == RectForm::corners) return raw;
    const bool centered = form == RectForm::centered;
    return {centered ? raw.min_x - raw.max_x : raw.min_x,
            centered ? raw.min_y - raw.max_y : raw.min_y, far_edge(raw.min_x, raw.max_x),
            far_edge(raw.min_y, raw.max_y)};
  }
};

/// Calls `body(scattered_a, scattered_b)` and returns true, if both views hold rects or circles.
template <class Body>
inline bool with_scattered(const Shapes& a, const Shapes& b, Body body) {
  const auto with_one = [](const Shapes& view, auto then) {
    switch (view.kind) {
      case Kind::rect:
        return then(ScatteredRects(view));
      case Kind::circle:
        return then(ScatteredCircles(view));
      case Kind::proxy:
      case Kind::capsule:
      case Kind::outline:
        break;
    }
    return false;
  };
  return with_one(a, [&](const auto& as) {
    return with_one(b, [&](const auto& bs) {
      body(as, bs);
      return true;
    });
  });
}

/// Returns `index(lane)` for one block of a column of indices. Never reads the column's slack.
template <size_t Stride = 1, class Reader>
GRAZE_INLINE auto indices_in(const uint32_t* column, Reader reader) {
  return [block = column + reader.at * Stride, reader](size_t lane) {
    return block[reader.offset(lane) * Stride];
  };
}

/// Keeps, in order, the candidates whose bit `test(index_a, index_b)` sets. Returns their count.
template <class Test>
inline size_t keep_candidates(Candidates both, size_t size, Test test) {
  size_t kept = 0;
  for_each_block({0, size}, [&kept, both, test](auto reader, size_t count) {
    const uint32_t selected =
        test(indices_in(both.a, reader), indices_in(both.b, reader)) & first_lanes(count);
    store_selected(both.a + kept, reader(both.a), selected);
    store_selected(both.b + kept, reader(both.b), selected);
    kept += lane_count(selected);
  });
  return kept;
}

}  // namespace
}  // namespace graze::simd
