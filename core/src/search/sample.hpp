#pragma once

// Estimates from a sample of `size` > 0 rows. They affect speed, never what a search finds.

#include <cstddef>
#include <cstdint>

#include "simd/data/boxes.hpp"

namespace graze::core {

/// Golden-ratio sampling: covers the rows evenly, and aliases with no period in the input.
inline std::size_t sampled_row(std::uint32_t number, std::size_t size) {
  const std::uint32_t fraction = (number + 1) * 0x9E3779B9U;
  return static_cast<std::size_t>((std::uint64_t{fraction} * size) >> 32U);
}

/// Not finite if either end is infinite.
inline float center_of(float min, float max) { return min * 0.5F + max * 0.5F; }

/// Whether sorting by centres on y separates the boxes better than on x, because they are spread
/// over more box heights than box widths.
bool separates_better_on_y(simd::BoxColumns boxes, std::size_t size);

}  // namespace graze::core
