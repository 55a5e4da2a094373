#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bvh/shape_bvh.hpp"
#include "pairs/pair_lister.hpp"

namespace graze::core {

/// `PairFinder::separate`, and its scratch memory. Pushes are summed in the order of the
/// candidates, which is the same everywhere.
class CrowdSeparator {
 public:
  /// The job is within one view, and the inverse masses are finite and not negative.
  void run(PairLister& lister, const PairJob& job, const simd::Field& inverse_mass,
           std::span<Vec2> push);

 private:
  class Sink;

  /// One term of a shape's sum.
  struct Share {
    std::uint32_t index;
    simd::PackedBound part;
  };

  static void add(simd::PackedBound* sums, std::uint32_t index, const simd::PackedBound& part) {
    simd::PackedBound sum = sums[index];
    for (std::size_t i = 0; i < 4; ++i) sum.values[i] += part.values[i];
    sums[index] = sum;
  }
  void sum_listed(const PairJob& job, const FloatReader& masses);
  void search(const PairJob& job, const simd::Field& inverse_mass);

  /// Per shape: the summed push's x and y, and the number of overlaps.
  std::vector<simd::PackedBound> sums_;
  /// Parallel jobs list their terms here, to be summed in order afterwards.
  Lists<Share> lists_;
  std::vector<Share> unused_;
  /// For shapes with parts, whose push depends on how crowded they are: all pairs and pushes.
  std::vector<Pair> pairs_;
  std::vector<Vec2> pushes_;
  ShapeBvh tree_;
};

}  // namespace graze::core
