#pragma once

#include <cstddef>

#include "search/shape_boxes.hpp"

namespace graze::core {

inline constexpr std::size_t push_batch = 256;

/// A shape with more overlaps gets this many times their mean push, so that piles do not explode.
inline constexpr std::size_t full_overlaps = 8;

/// For the pair in a row: the lesser of its shapes' numbers of overlaps, or 0 if either is fixed.
using Crowding = FunctionRef<std::size_t(std::size_t row)>;

/// For up to `push_batch` overlapping pairs, writes the push that moves `a` out of `b`, or 0 if it
/// is not finite. Ties, which `contact` breaks in a fixed order, go by a hash of the two indices.
void find_pushes(Kernels kernel, const simd::Shapes& shapes, simd::Candidates pairs,
                 std::size_t size, Crowding crowding, Vec2* out);

}  // namespace graze::core
