#pragma once

// A radix sort of pairs. One pass over memory parts them by the high bits of `a`. What is left of
// each pair then fits 32 bits, and each part is small enough to be sorted within the first cache.

#include <cstddef>
#include <cstdint>
#include <graze/pairs.hpp>
#include <span>
#include <vector>

namespace graze {

class PairSorter {
 public:
  /// Sorts pairs whose indices are below `size_a` and `size_b`, in linear time.
  void sort(std::span<Pair> pairs, std::size_t size_a, std::size_t size_b);

 private:
  std::vector<std::uint32_t> keys_;
  std::vector<std::size_t> ends_;
};

}  // namespace graze
