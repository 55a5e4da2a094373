#pragma once

// Prepares scratch columns for sorting. Scratch has slack, so whole blocks may be read and written.

#include "proxy_tests.hpp"

namespace graze::simd {
namespace {

/// Appends the selected lanes at row `at`, and returns the next free row.
inline size_t append(BoxColumns to, size_t at, const RectLanes& box, Ints tags, uint32_t selected) {
  store_selected(to.min_x + at, same_bits<Ints>(box.min_x), selected);
  store_selected(to.min_y + at, same_bits<Ints>(box.min_y), selected);
  store_selected(to.max_x + at, same_bits<Ints>(box.max_x), selected);
  store_selected(to.max_y + at, same_bits<Ints>(box.max_y), selected);
  store_selected(to.tag + at, tags, selected);
  return at + lane_count(selected);
}

template <class Source>
size_t load_boxes_from(Source from, size_t size, uint32_t first_tag, BoxColumns out, size_t row) {
  for_each_block({0, size}, [&row, from, first_tag, out](auto reader, size_t count) {
    const RectLanes box = culling_box(read(from, reader));
    row = append(out, row, box, counting_from(reader.at + first_tag),
                 bits(valid(box)) & first_lanes(count));
  });
  return row;
}

inline size_t load_boxes_from(Proxies from, size_t size, uint32_t first_tag, BoxColumns out,
                              size_t row) {
  for (size_t i = 0; i < size; ++i) {
    const Placed placed = shape_at(from, i);
    const Rect& bounds = placed.data->bounds;
    out.min_x[row] = bounds.min.x + placed.x;
    out.min_y[row] = bounds.min.y + placed.y;
    out.max_x[row] = bounds.max.x + placed.x;
    out.max_y[row] = bounds.max.y + placed.y;
    out.tag[row] = static_cast<uint32_t>(i) + first_tag;
    row += out.min_x[row] <= out.max_x[row] && out.min_y[row] <= out.max_y[row] ? 1 : 0;
  }
  return row;
}

/// Writes the culling box of each valid shape in the range, tagged with its index and `flags`.
inline size_t load_boxes(const Shapes& shapes, Range range, uint32_t flags, BoxColumns out) {
  assert((flags & index_bits) == 0);
  size_t rows = 0;
  for_each_run(shapes, range, [&](const Run& run, size_t first) {
    with_kind(run, [&](const auto& from) {
      rows = load_boxes_from(from, run.size, static_cast<uint32_t>(first) + flags, out, rows);
    });
    return true;
  });
  return rows;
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

/// The greatest `high[i] - low[i]`, or 0.
inline float widest(const float* low, const float* high, size_t size) {
  Floats most(0.0F);
  cover(size, [&](auto reader) { most = greater(reader(high) - reader(low), most); });
  return greatest_lane(most);
}

/// Cuts the range into equal buckets and writes each value's. Keys never fall as values rise, and
/// values outside the range go to the first or last bucket.
inline void bucket_keys(const float* values, size_t size, Interval range, uint32_t buckets,
                        uint32_t* keys) {
  assert(buckets > 0 && buckets <= 1U << 24U);
  // Halves, because the width of a range can overflow.
  const float half_width = range.high * 0.5F - range.low * 0.5F;
  const Floats scale(static_cast<float>(buckets) /
                     (half_width > tolerance::least_extent ? half_width : tolerance::least_extent));
  const Floats origin(range.low * 0.5F);
  const auto last = static_cast<float>(buckets - 1);
  for (size_t at = 0; at < size; at += lanes) {
    const Floats place = (load(values + at) * Floats(0.5F) - origin) * scale;
    store(keys + at, truncate(clamp(place, Floats(0.0F), Floats(last))));
  }
}

}  // namespace
}  // namespace graze::simd
