#pragma once

// A packed tree of culling boxes, 16 to a node. It is built from the top by sorting each group on
// whichever axis parts it best and cutting it into full quarters. Cuts go by rank and not by
// coordinate, so outliers and islands cannot unbalance it.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "batch/chunks.hpp"
#include "simd/kernels.hpp"
#include "sort/box_sorter.hpp"
#include "sort/columns.hpp"

namespace graze {

class BoxTree {
 public:
  /// Leaves out invalid shapes. `masks` may be null. After an exception the tree is empty.
  void build(const simd::Kernels& kernel, const simd::Shapes& shapes,
             const std::uint32_t* masks = nullptr);
  void clear() { tree_ = {}; }

  const simd::Tree& tree() const { return tree_; }

  /// The side of a typical leaf's box: the scale up to which a search box meets few leaves.
  float leaf_size() const;

  /// Hands `sink` each shape of `queries` with each shape here whose culling box meets its own, by
  /// ascending query. Returns false if the sink did.
  bool collect(const simd::Kernels& kernel, const simd::Shapes& queries,
               const simd::Filters& filters, simd::Sink sink) const;

  /// Must come between `build` and `retire`.
  void prepare_retiring(std::size_t shapes);
  /// Hides a shape from `visit_by_index`.
  void retire(std::uint32_t index);

 private:
  void arrange(const simd::Kernels& kernel, simd::Columns boxes, simd::Columns spare,
               std::size_t size, std::size_t node);
  void fill_leaf(simd::Columns boxes, std::size_t size, std::size_t node);
  void summarise(std::size_t node, std::size_t slot);
  std::uint32_t lowest_in(std::size_t node) const;

  simd::Tree tree_{};
  std::size_t first_leaf_ = 0;
  std::size_t size_ = 0;
  std::vector<simd::BoxBlock> boxes_;
  std::vector<std::uint32_t> lowest_, layers_, masks_, slot_of_;

  BoxColumns loaded_, spare_;
  BoxSorter sorter_;
};

/// Calls `body(index, box)` with the culling box of each valid shape, until it returns false.
template <class Body>
void for_each_culling_box(const simd::Kernels& kernel, const simd::Shapes& shapes, Body body) {
  constexpr std::size_t batch = 256;
  BoxScratch<batch> boxes;
  for_each_chunk(shapes.size, batch, [&](simd::Range range) {
    const std::size_t size = kernel.load_boxes(shapes, range, 0, boxes.columns());
    for (std::size_t i = 0; i < size; ++i) {
      if (!body(boxes.tag[i], boxes.box(i))) return false;
    }
    return true;
  });
}

}  // namespace graze
