#pragma once

// Counting sorts of boxes by their centres on x, for the tree. By their min corners, the top and
// left sides of nested frames would stay mixed.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "broad/buckets.hpp"

namespace graze::core {

class BoxSorter {
 public:
  /// Makes room for sorting up to `rows` boxes.
  void provide_rows(std::size_t rows);

  /// Sorts so that a box is never more than a few dozen rows out of place, however the values
  /// cluster. Overwrites `from`.
  void sort_roughly(const simd::Kernels& kernel, simd::BoxColumns from, simd::BoxColumns to,
                    std::size_t size);

 private:
  bool refine(const simd::Kernels& kernel, simd::BoxColumns from, simd::BoxColumns to,
              simd::Range rows);

  std::vector<float> centers_;
  std::vector<std::uint32_t> keys_;
  Buckets buckets_;
  std::vector<simd::Range> crowded_;
};

}  // namespace graze::core
