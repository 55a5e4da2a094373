#pragma once

#include <graze/pairs.hpp>
#include <span>

#include "simd/kernels.hpp"

namespace graze {

/// Sorts distinct pairs that are in the order of `a` already. Needs no memory but the stack.
void sort_runs(const simd::Kernels& kernel, std::span<Pair> grouped);

}  // namespace graze
