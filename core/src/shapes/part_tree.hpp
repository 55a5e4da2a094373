#pragma once

// A binary BVH over the parts of one shape, built by median split along the longer axis. The layout
// is implicit: node `n` has the children `2n + 1` and `2n + 2`.

#include <cstddef>
#include <cstdint>
#include <graze/shapes.hpp>
#include <span>
#include <vector>

#include "base/boxes.hpp"

namespace graze::core {

using PartList = std::span<const std::uint32_t>;

/// The points `p` with `low <= dot(normal, p) <= high`. A zero normal stands for no slab.
struct Slab {
  Vec normal;
  double low, high;
};

struct PartTree {
  /// The indices of the parts, leaf after leaf, ascending within each leaf.
  PartList order;
  const Rect* nodes = nullptr;
  std::size_t most_in_leaf = 0;
  /// Null, or a further bound for each node, which is tighter than its box round slanted parts.
  const Slab* slabs = nullptr;

  bool is_leaf(PartList parts) const { return parts.size() <= most_in_leaf; }

  /// Fills the vectors, and returns a tree that points into them. It is the same on every platform.
  static PartTree build(std::span<const Rect> parts, std::size_t most_in_leaf,
                        std::vector<std::uint32_t>& order, std::vector<Rect>& nodes);

  /// Calls `visit(parts)` for leaves until it returns true, and returns whether it did. May skip
  /// nodes whose box fails `reaches(box)`. Lower halves come first, unless `backwards`.
  template <class Reaches, class Visit>
  bool any_leaf(const Reaches& reaches, const Visit& visit, bool backwards) const {
    return is_leaf(order) ? visit(order) : descend(0, order, reaches, visit, backwards);
  }

 private:
  template <class Reaches, class Visit>
  bool descend(std::size_t node, PartList parts, const Reaches& reaches, const Visit& visit,
               bool backwards) const {
    if (!reaches(nodes[node])) return false;
    if (is_leaf(parts)) return visit(parts);
    const auto in_half = [&, half = parts.size() / 2](bool upper) {
      return descend(2 * node + (upper ? 2 : 1), upper ? parts.subspan(half) : parts.first(half),
                     reaches, visit, backwards);
    };
    return in_half(backwards) || in_half(!backwards);
  }
};

}  // namespace graze::core
