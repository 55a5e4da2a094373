#pragma once

// A packed bounding volume hierarchy (BVH), with 16 boxes to a node. The top-down build sorts each
// group by its centres on the better axis and cuts it into up to four full subtrees. Cuts go by
// count and not by coordinate, so outliers and clusters cannot unbalance the tree.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/blocks.hpp"
#include "bvh/box_sorter.hpp"
#include "search/box_source.hpp"
#include "search/box_store.hpp"
#include "search/rank.hpp"

namespace graze::core {

class Bvh {
 public:
  /// After an exception the tree is empty.
  void build(Kernels kernel, const BoxSource& source);
  /// Gives each slot its shape's new box, and bounds the nodes anew. Returns false, and then needs
  /// a `build`, if other shapes are valid or the tree is slow.
  bool refit(const BoxSource& source);
  void clear() {
    tree_ = {};
    leaf_size_ = infinity;
  }

  const simd::Tree& tree() const { return tree_; }

  // A slot of the last level holds one box of the source.
  std::uint32_t index_in(std::uint32_t slot) const { return tree_.lowest[slot]; }
  Rect box(std::uint32_t slot) const { return box_in(tree_.boxes, slot); }

  /// Calls `leaf(node, slots)` or `branch(node, children)` for each node, children first.
  template <class Leaf, class Branch>
  void for_each_node(Leaf leaf, Branch branch) const {
    for (std::size_t level = tree_.depth; level-- > 0;) {
      const bool last = level + 1 == tree_.depth;
      const std::size_t beneath = last ? size_ : starts_[level + 2] - starts_[level + 1];
      for (std::size_t node = starts_[level], at = 0; at < beneath; ++node, at += simd::max_lanes) {
        const std::size_t count = std::min(simd::max_lanes, beneath - at);
        if (last) {
          leaf(node, simd::Range{node * simd::max_lanes, count});
        } else {
          branch(node, simd::Range{starts_[level + 1] + at, count});
        }
      }
    }
  }
  /// No tree over this many boxes has more nodes.
  static std::size_t most_nodes(std::size_t boxes) {
    return boxes / (simd::max_lanes - 1) + simd::max_depth;
  }

  /// The side length of a median leaf. A query box up to this size overlaps few leaves.
  float leaf_size() const { return leaf_size_; }

  /// Gives `sink` each overlap between the `rows` of `queries` and the tree's boxes, by ascending
  /// query. Returns false if the sink stopped the search.
  bool collect(Kernels kernel, const BoxSource& queries, simd::Range rows, simd::Sink sink) const;

  /// Branch and bound, best child first. `search.visit` receives leaf slots.
  void search(simd::LayerFilter filter, RankedSearch search) const;

  /// Must come between `build` and `retire`.
  void prepare_retiring(std::size_t indices);
  /// Hides a box from `search` and the `visit_by_index` kernel.
  void retire(std::uint32_t index);

 private:
  void arrange(Kernels kernel, simd::BoxColumns boxes, simd::BoxColumns spare, std::size_t size,
               std::size_t node);
  void summarise(std::size_t node, std::size_t slot);
  float median_leaf_size() const;
  double leaf_cost() const;
  void provide_words(const BoxSource& source);
  std::uint32_t lowest_in(std::size_t node) const;
  std::size_t first_leaf() const { return starts_[tree_.depth - 1]; }
  const std::uint32_t* unite(const simd::Field& words, std::vector<std::uint32_t>& of_slots) const;
  void descend(std::size_t level, std::size_t node, simd::LayerFilter filter,
               RankedSearch& search) const;

  simd::Tree tree_{};
  /// The first node of each level, followed by the total number of nodes.
  std::array<std::size_t, simd::max_depth + 1> starts_{};
  /// The valid shapes, and all.
  std::size_t size_ = 0, source_size_ = 0;
  float leaf_size_ = infinity;
  /// The `leaf_cost` after the latest build.
  double built_cost_ = 0;
  std::vector<simd::BoxBlock> boxes_;
  std::vector<std::uint32_t> lowest_, layers_, masks_, slot_of_;

  BoxStore loaded_, spare_;
  /// For a refit: the boxes by index.
  PackedStore by_index_;
  BoxSorter sorter_;
};

}  // namespace graze::core
