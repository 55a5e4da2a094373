#pragma once

// Packaged libraries that do graze's jobs. Each is optional: the build defines GRAZE_BENCH_CGAL,
// _CHIPMUNK, _BOOST and _BOX2D for those that it found.

#include <cstddef>
#include <functional>
#include <graze/views.hpp>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "baselines/plain_motion.hpp"
#include "baselines/rival.hpp"
#include "workloads/close_pairs.hpp"

namespace graze::bench {

Rival cgal();
Rival chipmunk_hash();
Rival chipmunk_tree();
Rival boost_rtree();

/// Boost's packed rtree with one size of node.
class BoxTree {
 public:
  virtual ~BoxTree() = default;
  virtual std::string name() const = 0;
  virtual void build(const RectView& rects) = 0;
  virtual void query_each(const RectView& boxes, PairList& out) const = 0;
  /// The sum of the distances from each point to its `k` nearest rects.
  virtual double nearest_each(std::span<const float> x, std::span<const float> y,
                              unsigned k) const = 0;
};

std::vector<std::unique_ptr<BoxTree>> boost_trees();

/// Writes each ray's first hit as a fraction of its length, or `plain::no_hit`.
using RayCaster = std::function<void(std::span<const plain::Ray> rays, std::span<float> out)>;

/// The rects must outlive the result. `rebuilt` adds a pass of `cpBBTreeOptimize`.
RayCaster chipmunk_rays(std::span<const Rect> rects, bool rebuilt);
RayCaster box2d_rays(std::span<const Rect> rects);

// The shapes must outlive these. Each call starts from their poses.
using OverlapTests = std::function<void(std::span<std::uint8_t> out)>;
using PolygonPairs = std::function<void(std::vector<Pair>& out)>;

OverlapTests box2d_overlaps(const Turners& a, const Turners& b);
OverlapTests chipmunk_overlaps(const Turners& a, const Turners& b);
PolygonPairs box2d_pairs(const Turners& shapes);
/// In a spatial hash with cells of this size, or with 0 in a tree.
PolygonPairs chipmunk_pairs(const Turners& shapes, int cell);

/// Tests `count` of some close pairs, from `first` on, and returns how many hit.
using PairLoop = std::function<std::size_t(std::size_t first, std::size_t count)>;

PairLoop box2d_test_overlap(const ClosePairs& pairs);
PairLoop box2d_collide_polygons(const ClosePairs& pairs);
PairLoop box2d_shape_cast(const ClosePairs& pairs);
/// A pair hits if it is closer than `near`.
PairLoop box2d_distance(const ClosePairs& pairs, float near);
PairLoop box2d_time_of_impact(const SwingingPairs& swinging);

}  // namespace graze::bench
