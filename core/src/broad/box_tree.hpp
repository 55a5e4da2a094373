#pragma once

// A packed tree of boxes, 16 to a node. It is built from the top by sorting each group by its
// centres on whichever axis parts it best and cutting it into full quarters. Cuts go by rank and
// not by coordinate, so outliers and islands cannot unbalance it.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/blocks.hpp"
#include "broad/box_sorter.hpp"
#include "broad/box_store.hpp"
#include "broad/rank.hpp"
#include "broad/source.hpp"

namespace graze::core {

class BoxTree {
 public:
  /// After an exception the tree is empty.
  void build(const simd::Kernels& kernel, const BoxSource& source);
  void clear() { tree_ = {}; }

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

  /// The side of a typical leaf's box: the scale up to which a search box meets few leaves.
  float leaf_size() const;

  /// Hands `sink` each box in some `rows` of `queries` with each box here that it meets, by
  /// ascending query. Returns false if the sink did.
  bool collect(const simd::Kernels& kernel, const BoxSource& queries, simd::Range rows,
               simd::Sink sink) const;

  /// The handles are slots.
  void search(simd::LayerFilter filter, RankedSearch search) const;

  /// Must come between `build` and `retire`.
  void prepare_retiring(std::size_t indices);
  /// Hides a box from the searches by index.
  void retire(std::uint32_t index);

 private:
  void arrange(const simd::Kernels& kernel, simd::BoxColumns boxes, simd::BoxColumns spare,
               std::size_t size, std::size_t node);
  void summarise(std::size_t node, std::size_t slot);
  std::uint32_t lowest_in(std::size_t node) const;
  std::size_t first_leaf() const { return starts_[tree_.depth - 1]; }
  const std::uint32_t* unite(const simd::Field& words, std::vector<std::uint32_t>& of_slots) const;
  void descend(std::size_t level, std::size_t node, simd::LayerFilter filter,
               RankedSearch& search) const;

  simd::Tree tree_{};
  /// The first node of each level, and after them the number of nodes.
  std::array<std::size_t, simd::max_depth + 1> starts_{};
  std::size_t size_ = 0;
  std::vector<simd::BoxBlock> boxes_;
  std::vector<std::uint32_t> lowest_, layers_, masks_, slot_of_;

  BoxStore loaded_, spare_;
  BoxSorter sorter_;
};

}  // namespace graze::core
