#pragma once

// The reference for manifolds. Each close pair of convex parts gives a patch: its facing edges,
// clipped. An axis whose face or corner is buried in a neighbour would be a ghost collision, so the
// pair then takes its next best axis, as the edges of a chain shape do.

#include <vector>

#include "geometry/convex/shape_pair.hpp"
#include "response/clipping.hpp"

namespace graze::core {

struct Patch {
  /// Lacks `a`.
  Manifold manifold;
  std::size_t part_a, part_b;
  /// Whether the deepest point is a true meeting of the two surfaces. If not, the surfaces go on to
  /// a deeper place beyond a seam, and the patch counts only if it has the normal of that place.
  bool leads;
  // For merging with other patches, in the contact's frame about the `PatchFinder`'s origin.
  Vec normal{};
  Span span{};
  std::array<double, 2> along{};
  double height = 0, slack = 0;
};

/// Calls `visit(target)` for at least the other targets that touch a box.
using OtherTargets = FunctionRef<void(const Rect& box, FunctionRef<void(const ShapeRef&)> visit)>;

class PatchFinder {
 public:
  /// Appends to `patches` those of `shape` that have a point with a gap below `margin`.
  PatchFinder(const GenericShape& shape, float margin, std::vector<Patch>& patches);

  /// `others` is null if the target stands alone.
  void add(const GenericShape& target, std::uint32_t index, const OtherTargets* others);

  /// Whether two parts overlap by more than rounding, even if they give no patch.
  bool has_overlap() const { return has_overlap_; }

 private:
  const GenericShape& shape_;
  Rect box_;
  Vec origin_;
  float margin_;
  std::vector<Patch>& patches_;
  bool has_overlap_ = false;
};

}  // namespace graze::core
