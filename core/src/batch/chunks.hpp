#pragma once

// Long views are worked through in chunks whose scratch fits on the stack.

#include <algorithm>
#include <array>
#include <cstddef>

#include "simd/kernels.hpp"

namespace graze {

/// Calls `body(range)` for consecutive ranges until it returns false; returns whether none did.
template <class Body>
bool for_each_chunk(std::size_t size, std::size_t chunk, Body body) {
  for (std::size_t at = 0; at < size; at += chunk) {
    if (!body(simd::Range{at, std::min(chunk, size - at)})) return false;
  }
  return true;
}

/// Scratch columns for up to `Rows` boxes.
template <std::size_t Rows>
struct BoxScratch {
  std::array<float, Rows + simd::max_lanes> min_x, min_y, max_x, max_y;
  std::array<std::uint32_t, Rows + simd::max_lanes> tag;

  simd::Box box(std::size_t row) const { return {min_x[row], min_y[row], max_x[row], max_y[row]}; }
  void set(std::size_t row, const simd::Box& box, std::uint32_t index) {
    min_x[row] = box.min_x;
    min_y[row] = box.min_y;
    max_x[row] = box.max_x;
    max_y[row] = box.max_y;
    tag[row] = index;
  }
  simd::Columns columns() {
    return {min_x.data(), min_y.data(), max_x.data(), max_y.data(), tag.data()};
  }
};

}  // namespace graze
