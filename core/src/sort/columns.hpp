#pragma once

// Scratch columns of bounding boxes, which the pair finder and the index both sort.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "simd/data.hpp"

namespace graze {

/// Makes scratch at least `size` long, forgetting its contents. The headroom spares a slowly
/// growing game an allocation every frame.
template <class T>
void provide(std::vector<T>& scratch, std::size_t size) {
  if (scratch.size() >= size) return;
  scratch = std::vector<T>();
  scratch.resize(size + size / 8);
}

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

inline simd::Columns from_row(simd::Columns columns, std::size_t row) {
  return {columns.min_x + row, columns.min_y + row, columns.max_x + row, columns.max_y + row,
          columns.tag + row};
}

/// Swaps the axes, so that code written for x serves y.
inline simd::Columns transposed(simd::Columns columns, bool swap = true) {
  if (!swap) return columns;
  return {columns.min_y, columns.min_x, columns.max_y, columns.max_x, columns.tag};
}

inline void copy_rows(simd::Columns from, simd::Columns to, std::size_t size) {
  std::memcpy(to.min_x, from.min_x, size * sizeof(float));
  std::memcpy(to.min_y, from.min_y, size * sizeof(float));
  std::memcpy(to.max_x, from.max_x, size * sizeof(float));
  std::memcpy(to.max_y, from.max_y, size * sizeof(float));
  std::memcpy(to.tag, from.tag, size * sizeof(std::uint32_t));
}

class BoxColumns {
 public:
  /// Columns for `rows` boxes plus slack, with unspecified contents.
  simd::Columns provide_rows(std::size_t rows) {
    // An odd number of cache lines per column keeps the columns out of each other's cache sets.
    const std::size_t stride = ((rows / simd::max_lanes + 3) | 1U) * simd::max_lanes;
    provide(edges_, 4 * stride);
    provide(tags_, stride);
    float* edges = edges_.data();
    return {edges, edges + stride, edges + 2 * stride, edges + 3 * stride, tags_.data()};
  }

 private:
  std::vector<float> edges_;
  std::vector<std::uint32_t> tags_;
};

}  // namespace graze
