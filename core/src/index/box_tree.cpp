#include "index/box_tree.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "reference/rules.hpp"
#include "sort/sample.hpp"

namespace graze {

using namespace reference;

namespace {

constexpr std::size_t fan = simd::max_lanes;
/// Above every search's limit.
constexpr std::uint32_t vacant = std::numeric_limits<std::int32_t>::max();

std::size_t nodes_for(std::size_t slots) { return (slots + fan - 1) / fan; }

/// Fills one word per slot with the union of the shapes' words beneath it.
const std::uint32_t* unite(const simd::Tree& tree, const std::size_t* starts,
                           const std::uint32_t* of_shapes, std::vector<std::uint32_t>& of_slots) {
  if (of_shapes == nullptr) return nullptr;
  provide(of_slots, starts[tree.depth] * fan);
  for (std::size_t level = tree.depth; level-- > 0;) {
    for (std::size_t slot = starts[level] * fan; slot < starts[level + 1] * fan; ++slot) {
      std::uint32_t word = 0;
      if (tree.lowest[slot] != vacant && level + 1 == tree.depth) {
        word = of_shapes[tree.lowest[slot]];
      } else if (tree.lowest[slot] != vacant) {
        const std::size_t child = static_cast<std::uint32_t>(slot) + tree.jump[level];
        for (std::size_t i = 0; i < fan; ++i) word |= of_slots[child * fan + i];
      }
      of_slots[slot] = word;
    }
  }
  return of_slots.data();
}

}  // namespace

void BoxTree::build(const simd::Kernels& kernel, const simd::Shapes& shapes,
                    const std::uint32_t* masks) {
  clear();
  const simd::Columns loaded = loaded_.provide_rows(shapes.size);
  const simd::Columns spare = spare_.provide_rows(shapes.size);
  sorter_.provide_rows(shapes.size);
  // Sized for the whole view, so that shapes coming back to life allocate nothing.
  const std::size_t most_nodes = shapes.size / (fan - 1) + simd::max_depth;
  provide(boxes_, most_nodes);
  provide(lowest_, most_nodes * fan);
  size_ = kernel.load_boxes(shapes, {0, shapes.size}, 0, loaded);
  if (size_ == 0) return;

  simd::Tree tree{};
  std::array<std::size_t, simd::max_depth> widths{};  // Nodes per level, from the leaves up.
  for (std::size_t slots = size_; tree.depth == 0 || slots > 1; ++tree.depth) {
    slots = widths[tree.depth] = nodes_for(slots);
  }
  std::array<std::size_t, simd::max_depth + 1> starts{};
  for (std::size_t level = 0; level < tree.depth; ++level) {
    starts[level + 1] = starts[level] + widths[tree.depth - 1 - level];
    if (level + 1 == tree.depth) break;
    tree.jump[level] = static_cast<std::uint32_t>(starts[level + 1] - starts[level] * fan);
  }

  first_leaf_ = starts[tree.depth - 1];
  arrange(kernel, loaded, spare, size_, first_leaf_);
  for (std::size_t level = tree.depth - 1; level-- > 0;) {
    std::size_t child = starts[level + 1];
    for (std::size_t slot = starts[level] * fan; slot < starts[level + 1] * fan; ++slot, ++child) {
      if (child < starts[level + 2]) {
        summarise(child, slot);
      } else {
        set_box(boxes_.data(), slot, no_rect);
        lowest_[slot] = vacant;
      }
    }
  }

  tree.boxes = boxes_.data();
  tree.lowest = lowest_.data();
  tree.layers = unite(tree, starts.data(), shapes.layers, layers_);
  tree.masks = unite(tree, starts.data(), masks, masks_);
  tree_ = tree;
}

/// Fills the leaves from `node` on. Each round moves the boxes to the other set of columns.
void BoxTree::arrange(const simd::Kernels& kernel, simd::Columns boxes, simd::Columns spare,
                      std::size_t size, std::size_t node) {
  if (size <= fan) return fill_leaf(boxes, size, node);
  const bool on_y = parts_better_on_y(boxes, size, 0.25);
  sorter_.sort_roughly(kernel, transposed(boxes, on_y), transposed(spare, on_y), size);
  std::size_t quarter = fan;
  while (4 * quarter < size) quarter *= 4;
  for (std::size_t at = 0; at < size; at += quarter) {
    arrange(kernel, from_row(spare, at), from_row(boxes, at), std::min(quarter, size - at),
            node + at / fan);
  }
}

void BoxTree::fill_leaf(simd::Columns boxes, std::size_t size, std::size_t node) {
  simd::BoxBlock& leaf = boxes_[node];
  copy_rows(boxes, {leaf.min_x, leaf.min_y, leaf.max_x, leaf.max_y, &lowest_[node * fan]}, fan);
  for (std::size_t slot = node * fan + size; slot < (node + 1) * fan; ++slot) {
    set_box(boxes_.data(), slot, no_rect);
    lowest_[slot] = vacant;
  }
}

/// Describes `node` in its parent's `slot`.
void BoxTree::summarise(std::size_t node, std::size_t slot) {
  Rect around = box_in(&boxes_[node], 0);
  // With the box first, a vacant slot's NaN loses.
  for (std::size_t i = 1; i < fan; ++i) around = merged(box_in(&boxes_[node], i), around);
  set_box(boxes_.data(), slot, around);
  lowest_[slot] = lowest_in(node);
}

std::uint32_t BoxTree::lowest_in(std::size_t node) const {
  std::uint32_t lowest = vacant;
  for (std::size_t i = 0; i < fan; ++i) lowest = std::min(lowest, lowest_[node * fan + i]);
  return lowest;
}

float BoxTree::leaf_size() const {
  if (tree_.depth < 2) return infinity;
  std::array<float, 9> sides{};
  const std::size_t first_slot =
      static_cast<std::uint32_t>(first_leaf_) - tree_.jump[tree_.depth - 2];
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const Rect box = box_in(tree_.boxes, first_slot + i * nodes_for(size_) / sides.size());
    const float side = ((box.max.x - box.min.x) + (box.max.y - box.min.y)) / 2;
    sides[i] = lesser(side, infinity);
  }
  std::sort(sides.begin(), sides.end());
  return sides[sides.size() / 2];
}

bool BoxTree::collect(const simd::Kernels& kernel, const simd::Shapes& queries,
                      const simd::Filters& filters, simd::Sink sink) const {
  constexpr std::size_t batch = 256;
  BoxScratch<batch> boxes;
  return for_each_chunk(queries.size, batch, [&](simd::Range range) {
    const std::size_t size = kernel.load_boxes(queries, range, 0, boxes.columns());
    return kernel.collect(tree_, boxes.columns(), size, filters, sink);
  });
}

void BoxTree::prepare_retiring(std::size_t shapes) {
  provide(slot_of_, shapes);
  std::fill_n(slot_of_.begin(), shapes, vacant);
  for (std::size_t slot = first_leaf_ * fan; slot < first_leaf_ * fan + size_; ++slot) {
    slot_of_[lowest_[slot]] = static_cast<std::uint32_t>(slot);
  }
}

void BoxTree::retire(std::uint32_t index) {
  std::uint32_t slot = slot_of_[index];
  if (slot == vacant) return;
  lowest_[slot] = vacant;
  for (std::size_t level = tree_.depth - 1; level-- > 0;) {
    const auto node = static_cast<std::uint32_t>(slot / fan);
    slot = node - tree_.jump[level];
    if (lowest_[slot] != index) return;
    lowest_[slot] = lowest_in(node);
  }
}

}  // namespace graze
