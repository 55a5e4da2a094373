#pragma once

// The overlap kernels for any kinds. For those that turn, lanes judge first and the reference
// settles the rest.

#include <cstddef>
#include <cstdint>

#include "shapes/view.hpp"
#include "simd/kernels.hpp"

namespace graze::core {

/// Sets a bit for each shape of the range that `one` overlaps, a view of only single values. A word
/// of layers that all share is the caller's to test.
void overlap_one(const simd::Kernels& kernel, const simd::Shapes& one, const simd::Shapes& many,
                 simd::Range range, std::uint32_t mask, simd::Word* words);

void overlap_each(const simd::Kernels& kernel, const simd::Shapes& a, const simd::Shapes& b,
                  std::uint8_t* out);

/// Of candidates whose culling boxes meet, moves those that overlap to the front, in order, and
/// returns how many they are.
std::size_t keep_overlapping(const simd::Kernels& kernel, const simd::Shapes& a,
                             const simd::Shapes& b, simd::Candidates candidates, std::size_t size);

}  // namespace graze::core
