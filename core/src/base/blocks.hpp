#pragma once

// Scalar access to boxes that are stored in the kernels' SoA blocks.

#include <cstddef>
#include <graze/shapes.hpp>

#include "simd/data/boxes.hpp"

namespace graze::core {

constexpr std::size_t blocks_for(std::size_t boxes) {
  return (boxes + simd::max_lanes - 1) / simd::max_lanes;
}

/// `Columns` is a block or `simd::BoxColumns`.
template <class Columns>
Rect box_at(const Columns& from, std::size_t row) {
  return {{from.min_x[row], from.min_y[row]}, {from.max_x[row], from.max_y[row]}};
}

template <class Columns>
void set_box_at(Columns& to, std::size_t row, const Rect& box) {
  to.min_x[row] = box.min.x;
  to.min_y[row] = box.min.y;
  to.max_x[row] = box.max.x;
  to.max_y[row] = box.max.y;
}

inline Rect box_in(const simd::BoxBlock* blocks, std::size_t index) {
  return box_at(blocks[index / simd::max_lanes], index % simd::max_lanes);
}

inline void set_box(simd::BoxBlock* blocks, std::size_t index, const Rect& box) {
  set_box_at(blocks[index / simd::max_lanes], index % simd::max_lanes, box);
}

}  // namespace graze::core
