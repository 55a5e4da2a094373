#pragma once

// Counting sorts of boxes along x. They are stable and use no width-dependent step, so every
// back end gives the same order.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "broad/sample.hpp"
#include "simd/kernels.hpp"

namespace graze::core {

class BoxSorter {
 public:
  explicit BoxSorter(SortBy by = SortBy::min) : by_(by) {}

  /// Makes room for sorting up to `rows` boxes.
  void provide_rows(std::size_t rows);

  /// Copies the boxes into at most `size` equal buckets over a `range` of their `places`. Returns
  /// where each bucket ends, valid until the next call.
  std::span<const std::uint32_t> distribute(const simd::Kernels& kernel, const float* places,
                                            simd::BoxColumns from, simd::BoxColumns to,
                                            std::size_t size, simd::Interval range,
                                            std::size_t buckets);

  /// Sorts so that a box is never more than a few dozen rows out of place, however the values
  /// cluster. Overwrites `from`.
  void sort_roughly(const simd::Kernels& kernel, simd::BoxColumns from, simd::BoxColumns to,
                    std::size_t size);

 private:
  const float* places_of(simd::BoxColumns boxes, std::size_t size);
  bool refine(const simd::Kernels& kernel, simd::BoxColumns from, simd::BoxColumns to,
              simd::Range rows);

  SortBy by_;
  std::vector<float> centers_;
  std::vector<std::uint32_t> keys_, ends_;
  std::vector<simd::Range> crowded_;
  std::uint32_t fullest_ = 0;
};

}  // namespace graze::core
