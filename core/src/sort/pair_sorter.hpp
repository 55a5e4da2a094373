#pragma once

#include <cstddef>
#include <cstdint>
#include <graze/pairs.hpp>
#include <span>
#include <vector>

#include "simd/kernels.hpp"

namespace graze {

/// Takes distinct pairs that are in the order of `a`, and writes them to `sorted` in the order of
/// `a` and `b`. The two may be the same memory; `grouped` is reordered either way.
void sort_runs(const simd::Kernels& kernel, std::span<Pair> grouped, Pair* sorted);

class PairSorter {
 public:
  /// Sorts distinct pairs whose indices are below `size_a` and `size_b`, in linear time.
  void sort(const simd::Kernels& kernel, std::span<Pair> pairs, std::size_t size_a,
            std::size_t size_b);

 private:
  template <std::uint32_t Pair::*Key>
  void group(std::span<const Pair> from, Pair* to, std::size_t keys);

  std::vector<Pair> grouped_;
  std::vector<std::uint32_t> next_;
};

}  // namespace graze
