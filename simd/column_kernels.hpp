#pragma once

// Prepares scratch columns for sorting. Scratch has slack, so whole blocks may be read and written.

#include "proxy_tests.hpp"

namespace graze::simd {
namespace {

/// Appends the selected lanes at row `at`, and returns the next free row.
inline size_t append(Columns to, size_t at, const RectLanes& box, Ints tags, uint32_t selected) {
  store_selected(to.min_x + at, same_bits<Ints>(box.min_x), selected);
  store_selected(to.min_y + at, same_bits<Ints>(box.min_y), selected);
  store_selected(to.max_x + at, same_bits<Ints>(box.max_x), selected);
  store_selected(to.max_y + at, same_bits<Ints>(box.max_y), selected);
  store_selected(to.tag + at, tags, selected);
  return at + lane_count(selected);
}

template <class Source>
size_t load_boxes_from(const Source& from, Range range, uint32_t flags, Columns out) {
  size_t size = 0;
  const auto take = [&size, from, flags, out](auto reader, size_t count) {
    const RectLanes box = culling_box(read(from, reader));
    size = append(out, size, box, counting_from(reader.at + flags),
                  bits(valid(box)) & first_lanes(count));
  };
  // A query is a view of one shape, for which padding a block would be most of the work.
  if (range.size == 1) {
    take(Repeat{range.begin}, 1);
  } else {
    for_each_block(range, take);
  }
  return size;
}

inline size_t load_boxes_from(const Proxies& from, Range range, uint32_t flags, Columns out) {
  size_t size = 0;
  for (size_t i = range.begin; i < range.begin + range.size; ++i) {
    const Box& bounds = proxy_at(from.table, from.which[i])->bounds;
    out.min_x[size] = bounds.min_x + from.x[i];
    out.min_y[size] = bounds.min_y + from.y[i];
    out.max_x[size] = bounds.max_x + from.x[i];
    out.max_y[size] = bounds.max_y + from.y[i];
    out.tag[size] = static_cast<uint32_t>(i) + flags;
    size += out.min_x[size] <= out.max_x[size] && out.min_y[size] <= out.max_y[size] ? 1 : 0;
  }
  return size;
}

/// Writes the culling box of each valid shape in the range, tagged with its index and `flags`.
inline size_t load_boxes(const Shapes& shapes, Range range, uint32_t flags, Columns out) {
  size_t size = 0;
  with_kind(shapes, [&](const auto& from) { size = load_boxes_from(from, range, flags, out); });
  return size;
}

/// Calls `body(reader)` so that each of `size` elements is read, some twice, and nothing else.
template <class Body>
inline void cover(size_t size, Body body) {
  if (size < lanes) {
    for (size_t at = 0; at < size; ++at) body(Repeat{at});
    return;
  }
  for (size_t at = 0; at + lanes < size; at += lanes) body(Whole{at});
  body(Whole{size - lanes});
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
  // Halves, because the width of a range can overflow.
  const float half_width = range.high * 0.5F - range.low * 0.5F;
  const Floats scale(static_cast<float>(buckets) / (half_width > 1e-30F ? half_width : 1e-30F));
  const Floats origin(range.low * 0.5F);
  const auto last = static_cast<float>(buckets - 1);
  for (size_t at = 0; at < size; at += lanes) {
    const Floats place = (load(values + at) * Floats(0.5F) - origin) * scale;
    store(keys + at, truncate(clamp(place, Floats(0.0F), Floats(last))));
  }
}

}  // namespace
}  // namespace graze::simd
