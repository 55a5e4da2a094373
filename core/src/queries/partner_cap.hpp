#pragma once

// Two ways to the same capped list: each pair, in sorted order, is kept if both shapes have room.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "queries/pair_job.hpp"
#include "queries/shape_tree.hpp"

namespace graze::core {

class PartnerCap {
 public:
  /// Thins out a complete, sorted list.
  void thin(const PairJob& job, std::size_t cap, std::vector<Pair>& pairs);

  /// For a crowd too dense to list: asks a tree over `job.b` for each shape's lowest partners, and
  /// retires shapes from it as they fill up. Stops once the list is longer than `limit`.
  void search(const PairJob& job, std::size_t cap, std::size_t limit, std::vector<Pair>& pairs);

 private:
  struct Counts {
    std::uint32_t *a, *b;
  };
  Counts reset(const PairJob& job);

  ShapeTree tree_;
  std::vector<std::uint32_t> partners_, lowest_;
};

}  // namespace graze::core
