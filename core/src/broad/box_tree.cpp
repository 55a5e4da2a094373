#include "broad/box_tree.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <functional>
#include <limits>
#include <numeric>
#include <utility>

#include "base/boxes.hpp"
#include "base/fields.hpp"
#include "base/heap_sort.hpp"
#include "base/work.hpp"
#include "broad/sample.hpp"

namespace graze::core {

namespace {

constexpr std::size_t fan = simd::max_lanes;
/// Above every search's limit.
constexpr std::uint32_t vacant = std::numeric_limits<std::int32_t>::max();

}  // namespace

void BoxTree::build(const simd::Kernels& kernel, const BoxSource& source) {
  clear();
  const simd::BoxColumns loaded = loaded_.provide_rows(source.size);
  const simd::BoxColumns spare = spare_.provide_rows(source.size);
  sorter_.provide_rows(source.size);
  // Sized for the whole source, so that shapes coming back to life allocate nothing.
  const std::size_t slots = most_nodes(source.size) * fan;
  provide(boxes_, slots / fan);
  provide(lowest_, slots);
  if (!is_all_layers(source.layers)) provide(layers_, slots);
  if (!is_all_layers(source.masks)) provide(masks_, slots);
  size_ = source.load({0, source.size}, 0, Bound::box, loaded);
  if (size_ == 0) return;

  std::array<std::size_t, simd::max_depth> widths{};  // Nodes per level, from the leaves up.
  for (std::size_t beneath = size_; tree_.depth == 0 || beneath > 1; ++tree_.depth) {
    beneath = widths[tree_.depth] = blocks_for(beneath);
  }
  for (std::size_t level = 0; level < tree_.depth; ++level) {
    starts_[level + 1] = starts_[level] + widths[tree_.depth - 1 - level];
    if (level + 1 == tree_.depth) break;
    tree_.jump[level] = static_cast<std::uint32_t>(starts_[level + 1] - starts_[level] * fan);
  }
  assert(starts_[tree_.depth] * fan <= slots);
  tree_.boxes = boxes_.data();
  tree_.lowest = lowest_.data();

  arrange(kernel, loaded, spare, size_, first_leaf());
  const auto vacate = [&](std::size_t node, simd::Range used) {
    for (std::size_t slot = node * fan + used.size; slot < (node + 1) * fan; ++slot) {
      set_box(boxes_.data(), slot, no_rect);
      lowest_[slot] = vacant;
    }
  };
  for_each_node(vacate, [&](std::size_t node, simd::Range children) {
    for (std::size_t i = 0; i < children.size; ++i) summarise(children.begin + i, node * fan + i);
    vacate(node, children);
  });
  tree_.layers = unite(source.layers, layers_);
  tree_.masks = unite(source.masks, masks_);
}

/// Fills one word per slot with the union of the words beneath it.
const std::uint32_t* BoxTree::unite(const simd::Field& words,
                                    std::vector<std::uint32_t>& of_slots) const {
  if (is_all_layers(words)) return nullptr;
  std::fill_n(of_slots.begin(), starts_[tree_.depth] * fan, 0);
  for_each_node(
      [&, own = WordReader(words)](std::size_t /*node*/, simd::Range slots) {
        for (std::size_t slot = slots.begin; slot < slots.begin + slots.size; ++slot) {
          of_slots[slot] = own[lowest_[slot]];
        }
      },
      [&](std::size_t node, simd::Range children) {
        for (std::size_t i = 0; i < children.size; ++i) {
          const std::uint32_t* child = &of_slots[(children.begin + i) * fan];
          of_slots[node * fan + i] = std::accumulate(child, child + fan, 0U, std::bit_or<>());
        }
      });
  return of_slots.data();
}

/// Fills the leaves from `node` on. Each round moves the boxes to the other set of columns.
void BoxTree::arrange(const simd::Kernels& kernel, simd::BoxColumns boxes, simd::BoxColumns spare,
                      std::size_t size, std::size_t node) {
  if (size <= fan) {
    simd::BoxBlock& leaf = boxes_[node];
    return copy_rows(boxes, {leaf.min_x, leaf.min_y, leaf.max_x, leaf.max_y, &lowest_[node * fan]},
                     fan);
  }
  const bool on_y = parts_better_on_y(boxes, size);
  sorter_.sort_roughly(kernel, transposed(boxes, on_y), transposed(spare, on_y), size);
  std::size_t quarter = fan;
  while (4 * quarter < size) quarter *= 4;
  for (std::size_t at = 0; at < size; at += quarter) {
    arrange(kernel, from_row(spare, at), from_row(boxes, at), std::min(quarter, size - at),
            node + at / fan);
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
      static_cast<std::uint32_t>(first_leaf()) - tree_.jump[tree_.depth - 2];
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const Rect box = box_in(tree_.boxes, first_slot + i * blocks_for(size_) / sides.size());
    const float side = ((box.max.x - box.min.x) + (box.max.y - box.min.y)) / 2;
    sides[i] = lesser(side, infinity);
  }
  heap_sort(sides);
  return sides[sides.size() / 2];
}

bool BoxTree::collect(const simd::Kernels& kernel, const BoxSource& queries, simd::Range rows,
                      simd::Sink sink) const {
  constexpr std::size_t batch = 256;
  const simd::LayerFilters filters{queries.masks, queries.layers};
  BoxChunk<batch> boxes;
  return for_each_chunk(rows.size, batch, [&](simd::Range range) {
    const std::size_t size =
        queries.load({rows.begin + range.begin, range.size}, 0, Bound::box, boxes.columns());
    const simd::Collected done =
        kernel.collect(tree_, boxes.columns(), size, filters, simd::Naming::tag_and_index, sink);
    work.steps += done.nodes_read;
    return done.complete;
  });
}

void BoxTree::search(simd::LayerFilter filter, RankedSearch search) const {
  if (tree_.depth != 0) descend(0, 0, filter, search);
}

void BoxTree::descend(std::size_t level, std::size_t node, simd::LayerFilter filter,
                      RankedSearch& search) const {
  const bool last = level + 1 == tree_.depth;
  std::array<std::pair<Rank, std::uint32_t>, fan> children;
  std::size_t count = 0;
  for (auto slot = static_cast<std::uint32_t>(node * fan); slot < (node + 1) * fan; ++slot) {
    if (lowest_[slot] == vacant || rank_of(0, lowest_[slot]) >= search.limit) continue;
    if (tree_.layers != nullptr && (layers_[slot] & filter.mask) == 0) continue;
    if (tree_.masks != nullptr && (masks_[slot] & filter.layer) == 0) continue;
    const std::uint32_t child = slot + tree_.jump[level];
    const Rank least = rank_of(search.least_key(box(slot), last ? no_index : child),
                               search.lot != 0 ? scrambled(search.lot + slot) : lowest_[slot]);
    if (least < search.limit) children[count++] = {least, child};
  }
  work.steps += fan;
  for (; count > 0; --count) {
    auto* const best = std::min_element(children.data(), children.data() + count);
    const auto [least, child] = std::exchange(*best, children[count - 1]);
    if (least >= search.limit) return;
    if (last) {
      search.limit = search.visit(child);
    } else {
      descend(level + 1, child, filter, search);
    }
  }
}

void BoxTree::prepare_retiring(std::size_t indices) {
  provide(slot_of_, indices);
  std::fill_n(slot_of_.begin(), indices, vacant);
  if (tree_.depth == 0) return;
  for (std::size_t slot = first_leaf() * fan; slot < first_leaf() * fan + size_; ++slot) {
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

}  // namespace graze::core
