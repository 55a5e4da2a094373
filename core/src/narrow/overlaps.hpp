#pragma once

// Batched overlap tests for every kind of shape. With capsules or outlines, a SIMD separating axis
// test (SAT) decides the clear cases, and the scalar reference decides the rest.

#include <cstddef>
#include <cstdint>

#include "base/dispatch.hpp"
#include "shapes/view.hpp"

namespace graze::core {

/// Sets a bit for each shape in `range` of `many` that overlaps `one`, a view of single values. If
/// all of `many` share one layer word, the caller must test that word against `mask`.
void overlap_one(Kernels kernel, const simd::Shapes& one, const simd::Shapes& many,
                 simd::Range range, std::uint32_t mask, simd::Word* words);

void overlap_each(Kernels kernel, const simd::Shapes& a, const simd::Shapes& b, std::uint8_t* out);

/// Moves the candidates whose shapes overlap to the front, in order, and returns their count. Their
/// culling boxes must overlap.
std::size_t keep_overlapping(Kernels kernel, const simd::Shapes& a, const simd::Shapes& b,
                             simd::Candidates candidates, std::size_t size);

}  // namespace graze::core
