#pragma once

// From shapes to their bounds. Scratch has slack, so whole blocks may be read and written.

#include "proxy_tests.hpp"
#include "turning_boxes.hpp"

namespace graze::simd {
namespace {

/// A box, and the size of any further numbers that its edges are computed from.
struct Summed {
  RectLanes box;
  Floats size_x, size_y;
};

template <class Reader>
GRAZE_INLINE Summed summed_box(const Rects& from, Reader reader) {
  return {read(from, reader), Floats(0.0F), Floats(0.0F)};
}

template <class Reader>
GRAZE_INLINE Summed summed_box(const Circles& from, Reader reader) {
  const CircleLanes circle = read(from, reader);
  return {culling_box(circle), circle.radius, circle.radius};
}

template <class Reader>
GRAZE_INLINE Summed summed_box(const Proxies& from, Reader reader) {
  Floats edges[4];
  load_transposed(
      [&](size_t lane) { return &shape_at(from, reader.at + reader.offset(lane)).data->bounds; },
      edges);
  const Floats x = reader(from.x);
  const Floats y = reader(from.y);
  return {moved({edges[0], edges[1], edges[2], edges[3]}, x, y), magnitude(x), magnitude(y)};
}

template <class Reader>
GRAZE_INLINE Summed summed_box(const Capsules& from, Reader reader) {
  return {culling_box(from, reader), from.radius(reader), from.radius(reader)};
}

template <class Reader>
GRAZE_INLINE Summed summed_box(const Outlines& from, Reader reader) {
  return {culling_box(from, reader), magnitude(from.x(reader)), magnitude(from.y(reader))};
}

/// Holds the shape anywhere on its way, with a margin for its share in the rounding of a relative
/// move. It is not valid unless the move is finite.
GRAZE_INLINE RectLanes swept(const Summed& start, Floats dx, Floats dy) {
  const auto edge = [](Floats at, Floats size, Floats move, float side) {
    const Floats margin = (magnitude(at) + size + magnitude(move)) * Floats(tolerance::culling) +
                          Floats(tolerance::least_margin);
    const Floats onward = side > 0 ? greater(move, Floats(0.0F)) : lesser(move, Floats(0.0F));
    return at + (onward + margin * Floats(side)) + move * Floats(0.0F);
  };
  const auto& [box, size_x, size_y] = start;
  return {select(valid(box), edge(box.min_x, size_x, dx, -1), Floats(not_a_number())),
          edge(box.min_y, size_y, dy, -1), edge(box.max_x, size_x, dx, 1),
          edge(box.max_y, size_y, dy, 1)};
}

/// Passes each block of bounds through `sink = put(sink, values, first_row, valid_lanes)`.
template <class Sink>
Sink for_each_bound(Bounded from, Range range, Bound bound, Sink sink) {
  const auto each_box = [&sink](size_t size, size_t first, auto box_of) {
    Sink own = sink;
    for_each_block({0, size}, [&own, first, box_of](auto reader, size_t count) {
      const RectLanes box = box_of(reader);
      own.put({box.min_x, box.min_y, box.max_x, box.max_y}, first + reader.at,
              bits(valid(box)) & first_lanes(count), count);
    });
    sink = own;
  };
  if (from.moves != nullptr) {
    for_each_run(*from.shapes, *from.moves, range,
                 [&](const Run& run, const Run& moves, size_t first) {
                   with_kind(run, [&](const auto& shapes) {
                     each_box(run.size, first, [shapes, by = moves.circles()](auto reader) {
                       return swept(summed_box(shapes, reader), reader(by.x), reader(by.y));
                     });
                   });
                 });
    return sink;
  }
  for_each_run(*from.shapes, range, [&](const Run& run, size_t first) {
    if (bound == Bound::box) {
      with_kind(run, [&](const auto& shapes) {
        each_box(run.size, first, [shapes](auto reader) { return summed_box(shapes, reader).box; });
      });
      return true;
    }
    Sink own = sink;
    for_each_block({0, run.size}, [&own, first, circles = run.circles()](auto reader,
                                                                         size_t count) {
      const CircleLanes circle = read(circles, reader);
      const Floats reach = culling_reach(circle);
      own.put({circle.x, circle.y, circle.radius, reach}, first + reader.at,
              bits(valid(square_around(circle.x, circle.y, reach))) & first_lanes(count), count);
    });
    sink = own;
    return true;
  });
  return sink;
}

struct ToColumns {
  BoxColumns to;
  uint32_t flags;
  size_t size = 0;

  GRAZE_INLINE void put(const Floats (&values)[4], size_t row, uint32_t kept, size_t count) {
    float* const columns[4] = {to.min_x, to.min_y, to.max_x, to.max_y};
    if (kept == first_lanes(count)) {
      for (size_t i = 0; i < 4; ++i) store(columns[i] + size, values[i]);
      store(to.tag + size, counting_from(row + flags));
      size += count;
      return;
    }
    for (size_t i = 0; i < 4; ++i)
      store_selected(columns[i] + size, same_bits<Ints>(values[i]), kept);
    store_selected(to.tag + size, counting_from(row + flags), kept);
    size += lane_count(kept);
  }
};

struct ToRecords {
  Records to;
  uint32_t flags;
  size_t size = 0;

  GRAZE_INLINE void put(const Floats (&values)[4], size_t row, uint32_t kept, size_t count) {
    Record* const block = to.bounds + size;
    store_transposed(block, values);
    if (kept == first_lanes(count)) {
      store(to.tag + size, counting_from(row + flags));
      size += count;
      return;
    }
    store_selected(to.tag + size, counting_from(row + flags), kept);
    for (; kept != 0; kept &= kept - 1) to.bounds[size++] = block[lowest_bit(kept)];
  }
};

// These write the bound of each valid shape in the range, tagged with its index and `flags`, and
// return how many. Only circles that do not move have discs.

inline size_t load_columns(Bounded from, Range range, uint32_t flags, Bound bound, BoxColumns out) {
  assert((flags & index_bits) == 0);
  return for_each_bound(from, range, bound, ToColumns{out, flags}).size;
}

inline size_t load_records(Bounded from, Range range, uint32_t flags, Bound bound, Records out) {
  assert((flags & index_bits) == 0);
  return for_each_bound(from, range, bound, ToRecords{out, flags}).size;
}

/// Calls `body(reader)` so that each of `size` elements is read, some twice, and nothing else.
template <class Body>
inline void cover(size_t size, Body body) {
  if (size >= lanes) return cover_blocks(size, [&](size_t at) { body(Whole{at}); });
  for (size_t at = 0; at < size; ++at) body(Repeat{at});
}

/// No lane may be NaN.
inline float greatest_lane(Floats values) {
  float each[lanes];
  store(each, values);
  for (size_t half = lanes / 2; half > 0; half /= 2) {
    for (size_t i = 0; i < half; ++i) each[i] = each[i] > each[i + half] ? each[i] : each[i + half];
  }
  return each[0];
}

/// The least and greatest finite value; `low > high` if there is none.
inline Interval finite_range(const float* values, size_t size) {
  const Floats endless(infinity());
  Floats low = endless;
  Floats high = -endless;
  cover(size, [&](auto reader) {
    const Floats block = reader(values);
    const Mask finite = magnitude(block) < endless;
    low = lesser(select(finite, block, endless), low);
    high = greater(select(finite, block, -endless), high);
  });
  return {-greatest_lane(-low), greatest_lane(high)};
}

struct ToLargest {
  Floats width, height;

  // An invalid shape's size is NaN or negative, and loses.
  void put(const Floats (&box)[4], size_t /*row*/, uint32_t /*kept*/, size_t /*count*/) {
    width = greater(box[2] - box[0], width);
    height = greater(box[3] - box[1], height);
  }
};

/// The greatest width and height among the boxes, or the greatest radius among the discs, or 0.
inline Vec2 largest_size(Bounded from, Bound bound) {
  const Shapes& shapes = *from.shapes;
  if (bound == Bound::box) {
    const ToLargest most =
        for_each_bound(from, {0, shapes.size}, bound, ToLargest{Floats(0.0F), Floats(0.0F)});
    return {greatest_lane(most.width), greatest_lane(most.height)};
  }
  Floats most(0.0F);
  const size_t size =
      shapes.fields[radius_field].first != nullptr ? shapes.size : smaller(shapes.size, 1);
  for_each_run(shapes, {0, size}, [&](const Run& run, size_t /*first*/) {
    Floats own = most;
    for_each_block({0, run.size}, [&own, circles = run.circles()](auto reader, size_t /*count*/) {
      own = greater(read(circles, reader).radius, own);
    });
    most = own;
    return true;
  });
  return {greatest_lane(most), greatest_lane(most)};
}

}  // namespace
}  // namespace graze::simd
