#pragma once

// Scratch for bounds and candidates: a `Store` is on the heap and a `Chunk` on the stack. Each has
// padding after its rows for whole SIMD blocks, and unspecified contents.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "base/scratch.hpp"
#include "search/box_source.hpp"

namespace graze::core {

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

template <std::size_t Rows>
struct BoxChunk {
  std::array<float, Rows + simd::max_lanes> min_x, min_y, max_x, max_y;
  std::array<std::uint32_t, Rows + simd::max_lanes> tag;

  simd::BoxColumns columns() {
    return {min_x.data(), min_y.data(), max_x.data(), max_y.data(), tag.data()};
  }
};

inline simd::PackedBounds from_row(simd::PackedBounds packed, std::size_t row) {
  return {packed.bounds + row, packed.tag + row};
}

inline void copy_rows(simd::PackedBounds from, simd::PackedBounds to, std::size_t size) {
  std::memcpy(to.bounds, from.bounds, size * sizeof(simd::PackedBound));
  std::memcpy(to.tag, from.tag, size * sizeof(std::uint32_t));
}

inline constexpr simd::PackedBound no_bound{
    {not_a_number, not_a_number, not_a_number, not_a_number}};

/// Moves the bounds of the `valid` shapes among some rows to their rows' places, with NaN between.
inline void spread_by_tag(simd::PackedBounds packed, std::size_t valid, simd::Range rows) {
  for (std::size_t row = rows.size; row != valid;) {
    --row;
    const bool is_valid = valid != 0 && packed.tag[valid - 1] == rows.begin + row;
    packed.bounds[row] = is_valid ? packed.bounds[--valid] : no_bound;
  }
}

class PackedStore {
 public:
  simd::PackedBounds provide_rows(std::size_t rows) {
    provide(bounds_, rows + simd::max_lanes);
    provide(tags_, rows + simd::max_lanes);
    return {bounds_.data(), tags_.data()};
  }

 private:
  std::vector<simd::PackedBound> bounds_;
  std::vector<std::uint32_t> tags_;
};

template <std::size_t Rows>
struct PackedChunk {
  std::array<simd::PackedBound, Rows + simd::max_lanes> bounds;
  std::array<std::uint32_t, Rows + simd::max_lanes> tag;

  simd::PackedBounds packed() { return {bounds.data(), tag.data()}; }
};

class CandidateStore {
 public:
  simd::Candidates provide_rows(std::size_t rows) {
    const std::size_t stride = column_length(rows + 2 * simd::max_lanes);
    provide(both_, 2 * stride);
    return {both_.data(), both_.data() + stride};
  }

 private:
  std::vector<std::uint32_t> both_;
};

}  // namespace graze::core
