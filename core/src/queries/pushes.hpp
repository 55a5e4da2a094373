#pragma once

#include <cstddef>

#include "queries/shape_boxes.hpp"

namespace graze::core {

inline constexpr std::size_t push_batch = 256;

/// Writes the way out of `a` for up to `push_batch` pairs that overlap, or 0 where it is endless.
/// Where `contact` would settle a tie by its fixed order, this draws lots by the pair's indices.
void find_pushes(const simd::Kernels& kernel, const simd::Shapes& shapes, simd::Candidates pairs,
                 std::size_t size, Vec2* out);

}  // namespace graze::core
