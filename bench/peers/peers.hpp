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

}  // namespace graze::bench
