#pragma once

#include <cstddef>

#include "simd/kernels.hpp"

namespace graze {

/// Whether `a[i]` overlaps `b[j]`, given that their culling boxes meet.
bool overlap_at(const simd::Shapes& a, std::size_t i, const simd::Shapes& b, std::size_t j);

/// Of candidates whose culling boxes meet, moves those that overlap to the front, in order, and
/// returns how many they are.
std::size_t keep_overlapping(const simd::Kernels& kernel, const simd::Shapes& a,
                             const simd::Shapes& b, simd::Candidates candidates, std::size_t size);

}  // namespace graze
