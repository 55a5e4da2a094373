#pragma once

#include <cstddef>
#include <cstdint>
#include <graze/pairs.hpp>
#include <span>
#include <vector>

#include "base/jobs.hpp"
#include "search/buckets.hpp"

namespace graze::core {

/// Sorts pairs by MSD radix sort. One pass partitions them by the high bits of `a`, leaving 31-bit
/// keys in parts that fit the cache. Each part gets a counting sort and a few SIMD rounds of
/// odd-even transposition or, if a bucket is too full for those, an LSD radix sort.
class PairSorter {
 public:
  struct Input {
    /// Sorted as one list. A single list may alias the output.
    std::span<const std::span<const Pair>> lists;
    /// Exclusive upper bounds on `a` and `b`.
    std::size_t size_a, size_b;
  };

  /// Makes room for a sort of this many pairs.
  void provide_for(std::size_t pairs, const Jobs& jobs);

  /// Takes linear time. `out` is as long as the lists together.
  void sort(Kernels kernel, const Jobs& jobs, const Input& input, std::span<Pair> out);

 private:
  struct Scratch {
    Buckets buckets;
    std::vector<std::uint32_t> keys, spare;
  };
  struct Packing;

  void partition(const Jobs& jobs, const Input& input, const Packing& packing);
  static void sort_part(Kernels kernel, Scratch& scratch, std::span<std::uint32_t> keys,
                        const Packing& packing, std::size_t part, Pair* out);

  std::vector<std::uint32_t> keys_;
  /// Write positions, by group of lists and then by part. The last group finishes at the part ends.
  std::vector<std::size_t> next_;
  std::size_t groups_ = 1;
  /// One per thread slot.
  std::vector<Scratch> scratch_;
};

/// Sorts distinct pairs that are already in order of `a`. Allocates nothing.
void sort_runs(Kernels kernel, std::span<Pair> grouped);

}  // namespace graze::core
