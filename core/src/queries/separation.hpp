#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "broad/broad_phase.hpp"
#include "queries/lists.hpp"
#include "queries/pair_job.hpp"
#include "queries/shape_tree.hpp"

namespace graze::core {

/// `PairFinder::separate`, and its scratch memory. Pushes are summed in the order of the
/// candidates, which is the same everywhere.
class Separation {
 public:
  /// The job is within one view, and the inverse masses are finite and not negative.
  void run(BroadPhase& broad_phase, const PairJob& job, const simd::Field& inverse_mass,
           std::span<Vec2> push);

 private:
  class Sink;

  /// To be added to one shape's sum.
  struct Share {
    std::uint32_t index;
    simd::Record part;
  };

  static void add(simd::Record* sums, std::uint32_t index, const simd::Record& part) {
    simd::Record sum = sums[index];
    for (std::size_t i = 0; i < 4; ++i) sum.values[i] += part.values[i];
    sums[index] = sum;
  }
  void search(const PairJob& job, const simd::Field& inverse_mass);

  /// By shape: x, y and the number of overlaps.
  std::vector<simd::Record> sums_;
  /// Only for jobs that run side by side.
  Lists<Share> lists_;
  std::vector<Share> unused_;
  ShapeTree tree_;
};

}  // namespace graze::core
