#pragma once

#include <cstddef>
#include <cstdint>
#include <graze/pairs.hpp>
#include <span>
#include <vector>

#include "base/jobs.hpp"
#include "broad/buckets.hpp"

namespace graze::core {

/// One pass over memory parts the pairs by the high bits of `a`. What is left of each then fits 31
/// bits, and each part is small enough to be sorted within the cache: by one more counting pass
/// and a few rounds in lanes, or where that leaves long runs, by radix.
class PairSorter {
 public:
  struct Input {
    /// They count as one, and the only one may be the output itself.
    std::span<const std::span<const Pair>> lists;
    /// The indices are below these.
    std::size_t size_a, size_b;
  };

  /// Takes linear time. `out` is as long as the lists together.
  void sort(const simd::Kernels& kernel, const Jobs& jobs, const Input& input, std::span<Pair> out);

 private:
  struct Scratch {
    Buckets buckets;
    std::vector<std::uint32_t> keys, spare;
  };
  struct Packing;

  void part(const Jobs& jobs, const Input& input, const Packing& packing);
  static void sort_part(const simd::Kernels& kernel, Scratch& scratch,
                        std::span<std::uint32_t> keys, const Packing& packing, std::size_t part,
                        Pair* out);

  std::vector<std::uint32_t> keys_;
  /// By group of lists and then by part. In the end, the last group's are where the parts end.
  std::vector<std::size_t> next_;
  std::size_t groups_ = 1;
  /// By slot.
  std::vector<Scratch> scratch_;
};

/// Sorts distinct pairs that are in the order of `a` already. Needs no memory but the stack.
void sort_runs(const simd::Kernels& kernel, std::span<Pair> grouped);

}  // namespace graze::core
