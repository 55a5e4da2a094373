#pragma once

#include <cstddef>
#include <cstdint>
#include <graze/pairs.hpp>
#include <span>
#include <vector>

#include "simd/kernels.hpp"

namespace graze::core {

/// A radix sort. One pass over memory parts the pairs by the high bits of `a`. What is left of each
/// then fits 32 bits, and each part is small enough to be sorted within the first cache.
class PairSorter {
 public:
  /// Sorts pairs whose indices are below `size_a` and `size_b`, in linear time.
  void sort(std::span<Pair> pairs, std::size_t size_a, std::size_t size_b);

 private:
  std::vector<std::uint32_t> keys_;
  std::vector<std::size_t> ends_;
};

/// Sorts distinct pairs that are in the order of `a` already. Needs no memory but the stack.
void sort_runs(const simd::Kernels& kernel, std::span<Pair> grouped);

}  // namespace graze::core
