#pragma once

// Estimates from a few of `size` rows, which is not 0. They steer only the speed, never a result's
// contents.

#include <cstddef>
#include <cstdint>

#include "simd/data/boxes.hpp"

namespace graze::core {

/// Steps by the golden ratio: evenly over the rows, and in step with no period of the input.
inline std::size_t sampled_row(std::uint32_t number, std::size_t size) {
  const std::uint32_t fraction = (number + 1) * 0x9E3779B9U;
  return static_cast<std::size_t>((std::uint64_t{fraction} * size) >> 32U);
}

/// Not finite for an endless side.
inline float center_of(float min, float max) { return min * 0.5F + max * 0.5F; }

/// Whether sorting by centres on y would part the boxes better than on x: whether they are spread
/// over more of their own heights than widths.
bool parts_better_on_y(simd::BoxColumns boxes, std::size_t size);

}  // namespace graze::core
