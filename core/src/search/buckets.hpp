#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/dispatch.hpp"
#include "base/scratch.hpp"

namespace graze::core {

/// The counters of a stable counting sort, in which `key(i)` is the bucket of entry `i`.
class Buckets {
 public:
  void provide_buckets(std::size_t buckets) {
    provide(counts_, buckets + 2 * simd::max_lanes);
    provide(starts_, buckets + 2 * simd::max_lanes);
  }

  template <class Key>
  simd::Crowding count(Kernels kernel, std::size_t entries, std::size_t buckets, Key key) {
    provide_buckets(buckets);
    std::fill_n(counts_.begin(), buckets + 2 * simd::max_lanes, 0);
    std::uint32_t* const counts = counts_.data() + simd::max_lanes;
    unrolled(entries, [=](std::size_t i) { ++counts[key(i)]; });
    return kernel.pairs().prefix_sum(counts, buckets, ends());
  }

  /// Calls `put(i, place)` for each entry that was counted.
  template <class Key, class Put>
  void scatter(std::size_t entries, Key key, Put put) {
    // Two loops, as in one the CPU would stall each counter's load until the last place is known.
    constexpr std::size_t batch = 256;
    std::array<std::uint32_t, batch> places;
    std::uint32_t* const next = ends();
    for (std::size_t at = 0; at < entries; at += batch) {
      const std::size_t size = std::min(batch, entries - at);
      unrolled(size, [&](std::size_t i) { places[i] = next[key(at + i)]++; });
      unrolled(size, [&](std::size_t i) { put(at + i, places[i]); });
    }
  }

  /// After `scatter`, where each bucket ends. `ends()[-1]` is 0.
  std::uint32_t* ends() { return starts_.data() + simd::max_lanes; }

 private:
  template <class Body>
  static void unrolled(std::size_t size, Body body) {
    std::size_t i = 0;
    for (; i + 4 <= size; i += 4) body(i), body(i + 1), body(i + 2), body(i + 3);
    for (; i < size; ++i) body(i);
  }

  std::vector<std::uint32_t> counts_, starts_;
};

}  // namespace graze::core
