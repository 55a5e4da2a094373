#pragma once

// Recursive bucket sort of boxes by their centres on x, for building a BVH. Sorting by min corners
// would leave the top and left edges of nested frames mixed.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/buckets.hpp"

namespace graze::core {

class BoxSorter {
 public:
  void provide_rows(std::size_t rows);

  /// Sorts so that a box is never more than a few dozen rows out of place, however the values
  /// cluster. Overwrites `from`.
  void sort_roughly(Kernels kernel, simd::BoxColumns from, simd::BoxColumns to, std::size_t size);

 private:
  bool refine(Kernels kernel, simd::BoxColumns from, simd::BoxColumns to, simd::Range rows);

  std::vector<float> centers_;
  std::vector<std::uint32_t> keys_;
  Buckets buckets_;
  std::vector<simd::Range> crowded_;
};

}  // namespace graze::core
