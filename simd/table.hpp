#pragma once

// All kernels, for the instruction set of the file that includes this.

#include "box_kernels.hpp"
#include "contact_kernels.hpp"
#include "convex_kernels.hpp"
#include "filing_kernels.hpp"
#include "measure_kernels.hpp"
#include "order_kernels.hpp"
#include "overlap_kernels.hpp"
#include "pair_kernels.hpp"
#include "plain_kernels.hpp"
#include "push_kernels.hpp"
#include "ray_kernels.hpp"
#include "scan_kernels.hpp"
#include "sight_kernels.hpp"
#include "swept_kernels.hpp"
#include "tile_kernels.hpp"
#include "tree_kernels.hpp"
#include "word_kernels.hpp"

namespace graze::simd {
namespace {

inline constexpr Kernels kernel_table{
    .plain = compact ? nullptr : plain,
    .overlap_one = overlap_one,
    .overlap_each = overlap_each,
    .keep_overlapping = keep_overlapping,
    .cull_one = cull_one,
    .judge_pairs = judge_pairs,
    .count_bits = count_bits,
    .list_bits = list_bits,
    .depths = depths,
    .nearest_points = nearest_points,
    .penetration_axes = penetration_axes,
    .load_columns = load_columns,
    .load_records = load_records,
    .finite_range = finite_range,
    .largest_size = largest_size,
    .cells_of = cells_of,
    .place = place,
    .running_totals = running_totals,
    .gather_sorted = gather_sorted,
    .sweep_near = sweep_near,
    .sweep_far = sweep_far,
    .sweep_all = sweep_all,
    .probed_cells = probed_cells,
    .probe_cells = probe_cells,
    .finish_pairs = finish_pairs,
    .rank_runs = rank_runs,
    .settle_keys = settle_keys,
    .find_contacts = find_contacts,
    .push_near = push_near,
    .circle_pushes = circle_pushes,
    .scale_sums = scale_sums,
    .keep_meeting = keep_meeting,
    .collect = collect,
    .visit_by_index = visit_by_index,
    .visit_by_distance = visit_by_distance,
    .visit_by_time = visit_by_time,
    .cast_rays = cast_rays,
    .walk_tiles = walk_tiles,
    .flag_near_tiles = flag_near_tiles,
    .sight_tiles = sight_tiles,
    .scan_by_distance = scan_by_distance,
    .scan_by_time = scan_by_time,
};

}  // namespace
}  // namespace graze::simd
