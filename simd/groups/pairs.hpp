#pragma once

#include "kernels/binning.hpp"
#include "kernels/box.hpp"
#include "kernels/bvh.hpp"
#include "kernels/fat_boxes.hpp"
#include "kernels/order.hpp"
#include "kernels/overlap.hpp"
#include "kernels/pair.hpp"
#include "kernels/slots.hpp"

namespace graze::simd {

constexpr PairKernels pairs_table{
    .load_columns = load_columns,
    .load_packed = load_packed,
    .finite_range = finite_range,
    .largest_size = largest_size,
    .cells_of = cells_of,
    .place = place,
    .prefix_sum = prefix_sum,
    .gather_sorted = gather_sorted,
    .sweep_near = sweep_near,
    .sweep_far = sweep_far,
    .sweep_all = sweep_all,
    .test_slots = test_slots,
    .list_slots = list_slots,
    .fatten = fatten,
    .find_escaped = find_escaped,
    .retest = retest,
    .finish_pairs = finish_pairs,
    .rank_runs = rank_runs,
    .finish_sort = finish_sort,
    .keep_overlapping = keep_overlapping,
    .collect = collect,
    .visit_by_index = visit_by_index,
    .visit_by_distance = visit_by_distance,
    .visit_by_time = visit_by_time,
};

// NOLINTNEXTLINE(misc-definitions-in-headers): each back end includes this once
const PairKernels PairKernels::GRAZE_BACKEND = pairs_table;

}  // namespace graze::simd
