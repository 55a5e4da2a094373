// Oriented bounds for a BVH, as in a strip tree (Ballard, 1981). The boxes of long slanted parts
// overlap thousands of their neighbours', where slabs along those parts do not.

#include "shapes/part_slabs.hpp"

namespace graze::core {

namespace {

class SlabFitter {
 public:
  SlabFitter(std::span<const OutlinePart> parts, const PartTree& tree, std::size_t nodes)
      : parts_(parts), tree_(tree), nodes_(nodes) {}

  /// Fits the node and all beneath it. Returns the longest edge of their parts.
  Vec fit(std::size_t node, PartList group) {
    Vec longest{0, 0};
    const auto offer = [&](Vec edge) {
      if (dot(edge, edge) > dot(longest, longest)) longest = edge;
    };
    if (tree_.is_leaf(group)) {
      const std::span<const Corner> corners = parts_[group[0]].corners;
      for (std::size_t i = 0; i < corners.size(); ++i)
        offer(corners[(i + 1) % corners.size()].point - corners[i].point);
    } else {
      offer(fit(2 * node + 1, group.first(group.size() / 2)));
      offer(fit(2 * node + 2, group.subspan(group.size() / 2)));
    }
    const auto [min, max] = to_double(tree_.nodes[node]);
    const Vec normal = unit({-longest.y, longest.x});
    const double of_box = dot(max - min, {std::abs(normal.x), std::abs(normal.y)});
    // A slab costs each search some work, so it must cut off much of a box that long parts cross.
    if (4 * length(longest) < length(max - min)) return longest;
    const Slab slab = across(normal, group);
    if (slab.high - slab.low < 0.75 * of_box) {
      slabs.resize(nodes_);
      slabs[node] = slab;
    }
    return longest;
  }

  std::vector<Slab> slabs;

 private:
  Slab across(Vec normal, PartList group) const {
    Slab slab{normal, forever, -forever};
    for (const std::uint32_t part : group) {
      for (const Corner& corner : parts_[part].corners) {
        const double height = dot(normal, corner.point);
        slab = {normal, lesser(height, slab.low), greater(height, slab.high)};
      }
    }
    return slab;
  }

  std::span<const OutlinePart> parts_;
  const PartTree& tree_;
  std::size_t nodes_;
};

}  // namespace

std::vector<Slab> fit_slabs(std::span<const OutlinePart> parts, const PartTree& tree,
                            std::size_t nodes) {
  if (parts.size() <= simd::most_lane_parts) return {};
  SlabFitter fitter(parts, tree, nodes);
  fitter.fit(0, tree.order);
  return std::move(fitter.slabs);
}

}  // namespace graze::core
