#pragma once

// Greedy matching for `max_partners`: each pair, in sorted order, is kept if both its shapes are
// below the cap. `thin` and `search` give the same list.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bvh/shape_bvh.hpp"
#include "pairs/pair_job.hpp"

namespace graze::core {

class PartnerCap {
 public:
  /// Thins out a complete, sorted list.
  void thin(const PairJob& job, std::size_t cap, std::vector<Pair>& pairs);

  /// For a crowd too dense to list: queries a BVH over `job.b` for each shape's lowest partners,
  /// and retires shapes that reach the cap. Stops once the list is longer than `limit`.
  void search(const PairJob& job, std::size_t cap, std::size_t limit, std::vector<Pair>& pairs);

 private:
  struct Counts {
    std::uint32_t *a, *b;
  };
  Counts reset(const PairJob& job);

  ShapeBvh tree_;
  std::vector<std::uint32_t> partners_, lowest_;
};

}  // namespace graze::core
