#pragma once

#include "kernels/bits.hpp"
#include "kernels/cull.hpp"
#include "kernels/measure.hpp"
#include "kernels/overlap.hpp"
#include "kernels/plain.hpp"
#include "kernels/scan.hpp"

namespace graze::simd {

constexpr OverlapKernels overlap_table{
    .plain = compact ? nullptr : plain,
    .overlap_one = overlap_one,
    .overlap_each = overlap_each,
    .cull_one = cull_one,
    .count_bits = count_bits,
    .list_bits = list_bits,
    .depths = depths,
    .nearest_points = nearest_points,
    .penetration_axes = penetration_axes,
    .scan_by_distance = scan_by_distance,
    .scan_by_time = scan_by_time,
};

// NOLINTNEXTLINE(misc-definitions-in-headers): each back end includes this once
const OverlapKernels OverlapKernels::GRAZE_BACKEND = overlap_table;

}  // namespace graze::simd
