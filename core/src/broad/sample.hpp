#pragma once

// Estimates from a few of `size` rows, which is not 0. They steer only the speed, never a result's
// contents.

#include <cstddef>

#include "simd/data/boxes.hpp"

namespace graze::core {

/// The range of a sample's finite values, which rare outliers do not stretch.
simd::Interval sampled_range(const float* values, std::size_t size);

float share_above(const float* values, std::size_t size, float limit);

/// No box counts as wider than the boxes are spread.
double mean_width(simd::BoxColumns boxes, std::size_t size);

/// Whether sorting on y would part the boxes better than sorting on x: whether they are spread over
/// more of their own heights than widths. `grain` counts each box as larger by that share of the
/// mean spacing, which favours square groups where boxes are small.
bool parts_better_on_y(simd::BoxColumns boxes, std::size_t size, double grain);

}  // namespace graze::core
