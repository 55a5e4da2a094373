#pragma once

// Computes shapes' bounding boxes and discs. Scratch has slack, so whole blocks may be written.

#include "predicates/culling_boxes.hpp"
#include "predicates/proxy.hpp"

namespace graze::simd {
namespace {

/// A box, and the magnitude of the other terms summed into its edges, which bounds their rounding.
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
  return {bounds_of(from, reader), magnitude(reader(from.x)), magnitude(reader(from.y))};
}

template <class Reader>
GRAZE_INLINE Summed summed_box(const Capsules& from, Reader reader) {
  return {culling_box(from, reader), from.radius(reader), from.radius(reader)};
}

template <class Reader>
GRAZE_INLINE Summed summed_box(const Outlines& from, Reader reader) {
  return {culling_box(from, reader), magnitude(from.x(reader)), magnitude(from.y(reader))};
}

/// The swept box: covers the whole move, with a margin for this shape's share in the rounding of a
/// relative move. Invalid unless the move is finite.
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

// The next functions call `sink.put(values, first_row, valid_lanes, count)` for each block, and
// return the sink.

template <class Sink, class BoxOf>
Sink for_each_box(size_t size, size_t first, Sink sink, BoxOf box_of) {
  for_each_block({0, size}, [&sink, first, box_of](auto reader, size_t count) {
    const RectLanes box = box_of(reader);
    sink.put({box.min_x, box.min_y, box.max_x, box.max_y}, first + reader.at,
             bits(valid(box)) & first_lanes(count), count);
  });
  return sink;
}

/// Whether the bounds are the shapes themselves: rects, or circles as discs.
inline bool are_own_bounds(BoundSource from, Bound bound) {
  return from.moves == nullptr && (bound == Bound::disc || from.shapes->kind == Kind::rect);
}

template <class Sink>
Sink for_each_own_bound(const Shapes& shapes, Range range, Sink sink) {
  for_each_run(shapes, range, [&](const Run& run, size_t first) {
    if (shapes.kind == Kind::rect) {
      sink = for_each_box(run.size, first, sink,
                          [rects = run.rects()](auto reader) { return read(rects, reader); });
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

template <class Sink>
Sink for_each_culling_box(BoundSource from, Range range, Sink sink) {
  if (from.moves == nullptr) {
    for_each_run(*from.shapes, range, [&](const Run& run, size_t first) {
      with_kind(run, [&](const auto& shapes) {
        sink = for_each_box(run.size, first, sink,
                            [shapes](auto reader) { return summed_box(shapes, reader).box; });
      });
      return true;
    });
    return sink;
  }
  const auto x = Floats(from.common_x);
  const auto y = Floats(from.common_y);
  for_each_run(
      *from.shapes, *from.moves, range, [&](const Run& run, const Run& moves, size_t first) {
        with_kind(run, [&](const auto& shapes) {
          sink = for_each_box(run.size, first, sink, [=, by = moves.circles()](auto reader) {
            return swept(summed_box(shapes, reader), reader(by.x) - x, reader(by.y) - y);
          });
        });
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

struct ToPacked {
  PackedBounds to;
  uint32_t flags;
  size_t size = 0;

  GRAZE_INLINE void put(const Floats (&values)[4], size_t row, uint32_t kept, size_t count) {
    PackedBound* const block = to.bounds + size;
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

// `load_columns` and `load_packed` write the bound of each valid shape in the range, tagged with
// its index and `flags`, and return the count. `Bound::disc` requires circles that do not move.

GRAZE_SHARED_CODE size_t load_columns(BoundSource from, Range range, uint32_t flags, Bound bound,
                                      BoxColumns out) {
  assert((flags & index_bits) == 0);
  const ToColumns sink{out, flags};
  return bound == Bound::disc ? for_each_own_bound(*from.shapes, range, sink).size
                              : for_each_culling_box(from, range, sink).size;
}

/// Calls `body(boxes, count)` with the valid shapes' boxes, in chunks. Going through `load_columns`
/// keeps the code for each kind of shape to one copy.
template <class Body>
void for_each_chunk_of_boxes(BoundSource from, Range range, uint32_t flags, Body body) {
  constexpr size_t rows = Stage::rows;
  alignas(64) float edges[4][rows + max_lanes];
  uint32_t tags[rows + max_lanes];
  const BoxColumns boxes{edges[0], edges[1], edges[2], edges[3], tags};
  for (size_t at = 0; at < range.size; at += rows) {
    const Range chunk{range.begin + at, smaller(rows, range.size - at)};
    body(boxes, load_columns(from, chunk, flags, Bound::box, boxes));
  }
}

inline size_t load_packed(BoundSource from, Range range, uint32_t flags, Bound bound,
                          PackedBounds out) {
  assert((flags & index_bits) == 0);
  if (are_own_bounds(from, bound))
    return for_each_own_bound(*from.shapes, range, ToPacked{out, flags}).size;
  size_t size = 0;
  for_each_chunk_of_boxes(from, range, flags, [&](BoxColumns boxes, size_t count) {
    for (size_t at = 0; at < count; at += lanes) {
      const RectLanes box = read(boxes, Whole{at});
      store_transposed(out.bounds + size + at, {box.min_x, box.min_y, box.max_x, box.max_y});
      store(out.tag + size + at, load(boxes.tag + at));
    }
    size += count;
  });
  return size;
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

  // An invalid shape's size is NaN or negative, so `greater` ignores it.
  void put(const Floats (&box)[4], size_t /*row*/, uint32_t /*kept*/, size_t /*count*/) {
    width = greater(box[2] - box[0], width);
    height = greater(box[3] - box[1], height);
  }
};

/// The greatest width and height among the boxes, or the greatest radius among the discs, or 0.
inline Vec2 largest_size(BoundSource from, Bound bound) {
  const Shapes& shapes = *from.shapes;
  if (bound == Bound::box) {
    ToLargest most{Floats(0.0F), Floats(0.0F)};
    if (are_own_bounds(from, bound)) {
      most = for_each_own_bound(shapes, {0, shapes.size}, most);
    } else {
      for_each_chunk_of_boxes(from, {0, shapes.size}, 0, [&](BoxColumns boxes, size_t count) {
        most = for_each_box(count, 0, most, [boxes](auto reader) { return read(boxes, reader); });
      });
    }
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
