#pragma once

// All kernels, for the instruction set of the file that includes this.

#include "box_kernels.hpp"
#include "measure_kernels.hpp"
#include "overlap_kernels.hpp"
#include "pair_kernels.hpp"
#include "scan_kernels.hpp"
#include "tree_kernels.hpp"
#include "word_kernels.hpp"

namespace graze::simd {
namespace {

inline constexpr Kernels kernel_table{
    .overlap_one = overlap_one,
    .overlap_each = overlap_each,
    .keep_overlapping = keep_overlapping,
    .count_bits = count_bits,
    .list_bits = list_bits,
    .depths = depths,
    .nearest_points = nearest_points,
    .penetration_axes = penetration_axes,
    .load_boxes = load_boxes,
    .finite_range = finite_range,
    .widest = widest,
    .bucket_keys = bucket_keys,
    .sweep_strip = sweep_strip,
    .probe_cells = probe_cells,
    .probe_cells_with_circles = probe_cells_with_circles,
    .keep_reaching = keep_reaching,
    .finish_pairs = finish_pairs,
    .rank_runs = rank_runs,
    .collect = collect,
    .visit_by_index = visit_by_index,
    .visit_by_distance = visit_by_distance,
    .visit_by_time = visit_by_time,
    .scan_by_distance = scan_by_distance,
    .scan_by_time = scan_by_time,
};

}  // namespace
}  // namespace graze::simd
