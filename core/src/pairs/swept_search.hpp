#pragma once

#include <vector>

#include "bvh/shape_bvh.hpp"
#include "pairs/pair_job.hpp"

namespace graze::core {

/// `PairFinder::find_swept` for heaps and for long moves: casts each shape of one view through a
/// BVH of the other, earliest hits first, so that a cap on partners caps the work.
class SweptSearch {
 public:
  struct Plan {
    /// Whether the shapes of `b` are cast at those of `a`. Requires two views, and no cap.
    bool b_searches;
    /// The move that the shapes in the BVH have most in common.
    Vec2 common_move;
  };

  /// Stops once there are more than `max_pairs`. Unless `b_searches`, the pairs come sorted.
  void run(const PairJob& job, const Plan& plan, const PairOptions& options,
           std::vector<SweptPair>& pairs);

 private:
  struct Cast {
    Kernels kernel;
    const ShapeBoxes& targets;
    /// The move, and the same less the common move.
    Vec2 move, delta;
    simd::LayerFilter filter;
    /// Whether every shape in the BVH makes exactly the common move.
    bool targets_rest;
    /// Tests the target with this index, and fills in the pair.
    FunctionRef<bool(std::uint32_t index, SweptPair& pair)> hits;
  };

  /// Fills the front of `earliest`, and returns how many pairs it has found.
  template <class Mover>
  std::size_t find_earliest(const Mover& mover, const Cast& cast, std::span<SweptPair> earliest);

  ShapeBvh tree_;
  std::vector<SweptPair> earliest_;
};

}  // namespace graze::core
