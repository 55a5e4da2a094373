#pragma once

// Scratch columns of boxes, on the heap or on the stack.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "base/scratch.hpp"
#include "broad/source.hpp"

namespace graze::core {

/// The middle step of a counting sort. Returns the greatest count.
template <class Count>
Count counts_to_starts(Count* counts, std::size_t buckets) {
  Count start = 0;
  Count most = 0;
  for (std::size_t bucket = 0; bucket < buckets; ++bucket) {
    const Count count = counts[bucket];
    counts[bucket] = start;
    start += count;
    most = count > most ? count : most;
  }
  return most;
}

inline simd::BoxColumns from_row(simd::BoxColumns columns, std::size_t row) {
  return {columns.min_x + row, columns.min_y + row, columns.max_x + row, columns.max_y + row,
          columns.tag + row};
}

/// Swaps the axes, so that code written for x serves y.
inline simd::BoxColumns transposed(simd::BoxColumns columns, bool swap = true) {
  if (!swap) return columns;
  return {columns.min_y, columns.min_x, columns.max_y, columns.max_x, columns.tag};
}

inline void copy_rows(simd::BoxColumns from, simd::BoxColumns to, std::size_t size) {
  std::memcpy(to.min_x, from.min_x, size * sizeof(float));
  std::memcpy(to.min_y, from.min_y, size * sizeof(float));
  std::memcpy(to.max_x, from.max_x, size * sizeof(float));
  std::memcpy(to.max_y, from.max_y, size * sizeof(float));
  std::memcpy(to.tag, from.tag, size * sizeof(std::uint32_t));
}

class BoxStore {
 public:
  /// Columns for `rows` boxes plus slack, with unspecified contents.
  simd::BoxColumns provide_rows(std::size_t rows) {
    const std::size_t stride = column_length(rows + 2 * simd::max_lanes + 1);
    provide(edges_, 4 * stride);
    provide(tags_, stride);
    float* edges = edges_.data();
    return {edges, edges + stride, edges + 2 * stride, edges + 3 * stride, tags_.data()};
  }

 private:
  std::vector<float> edges_;
  std::vector<std::uint32_t> tags_;
};

/// Room for one chunk of boxes plus slack.
template <std::size_t Rows>
struct BoxChunk {
  std::array<float, Rows + simd::max_lanes> min_x, min_y, max_x, max_y;
  std::array<std::uint32_t, Rows + simd::max_lanes> tag;

  simd::BoxColumns columns() {
    return {min_x.data(), min_y.data(), max_x.data(), max_y.data(), tag.data()};
  }
};

/// Calls `body(boxes, size, range)` with the boxes of each chunk of a source, until it returns
/// false. Returns whether none did.
template <std::size_t Rows, class Body>
bool for_each_box_chunk(const BoxSource& source, Body body) {
  BoxChunk<Rows> chunk;
  return for_each_chunk(source.size, Rows, [&](simd::Range range) {
    return body(chunk.columns(), source.load(range, 0, chunk.columns()), range);
  });
}

}  // namespace graze::core
