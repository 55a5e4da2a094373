#pragma once

// Estimates from a few of `size` rows, which is not 0. They steer only the speed, never a result's
// contents.

#include <cstddef>

#include "simd/data/boxes.hpp"

namespace graze::core {

/// A sweep needs boxes in the order of their `min`. That would leave the top and left sides of
/// nested frames mixed, which their centres tell apart.
enum class SortBy { min, center };

/// Not finite for an endless side.
inline float center_of(float min, float max) { return min * 0.5F + max * 0.5F; }

/// The range of a sample's finite values, which rare outliers do not stretch.
simd::Interval sampled_range(const float* values, std::size_t size);

float share_above(const float* values, std::size_t size, float limit);

/// No box counts as wider than the boxes are spread.
double mean_width(simd::BoxColumns boxes, std::size_t size);

/// Whether sorting on y would part the boxes better than sorting on x: whether they are spread over
/// more of their own heights than widths. `grain` counts each box as larger by that share of the
/// mean spacing, which favours square groups where boxes are small.
bool parts_better_on_y(simd::BoxColumns boxes, std::size_t size, SortBy by, double grain);

}  // namespace graze::core
