#pragma once

#include "kernels/ray.hpp"
#include "kernels/sight.hpp"
#include "kernels/tile.hpp"

namespace graze::simd {

constexpr CastKernels casts_table{
    .cast_rays = cast_rays,
    .walk_tiles = walk_tiles,
    .flag_near_tiles = flag_near_tiles,
    .sight_tiles = sight_tiles,
};

// NOLINTNEXTLINE(misc-definitions-in-headers): each back end includes this once
const CastKernels CastKernels::GRAZE_BACKEND = casts_table;

}  // namespace graze::simd
