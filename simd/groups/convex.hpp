#pragma once

#include "kernels/compound_pair.hpp"
#include "kernels/convex_batch.hpp"
#include "kernels/convex_pair.hpp"
#include "kernels/manifold.hpp"

namespace graze::simd {

constexpr ConvexKernels convex_table{
    .judge_parts = judge_parts,
    .gap_between = gap_between,
    .cast_part = cast_part,
    .judge_shapes = judge_shapes,
    .judge_each = judge_each,
    .judge_pairs = judge_pairs,
    .clip_pairs = clip_pairs,
};

// NOLINTNEXTLINE(misc-definitions-in-headers): each back end includes this once
const ConvexKernels ConvexKernels::GRAZE_BACKEND = convex_table;

}  // namespace graze::simd
