#include "bvh/bvh.hpp"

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
#include "search/sample.hpp"

namespace graze::core {

namespace {

constexpr std::size_t fan = simd::max_lanes;
/// The `lowest_` index of an empty slot, above every search's limit.
constexpr std::uint32_t vacant = std::numeric_limits<std::int32_t>::max();

/// Folds a column of a block in halves, which compilers vectorise. `pick` must ignore a NaN in its
/// first argument, as vacant slots come last.
template <class Pick>
float fold(const float* column, Pick pick) {
  std::array<float, 4> best;
  for (std::size_t i = 0; i < 4; ++i)
    best[i] = pick(pick(column[i + 12], column[i + 8]), pick(column[i + 4], column[i]));
  return pick(pick(best[3], best[2]), pick(best[1], best[0]));
}

Rect box_around(const simd::BoxBlock& block) {
  const auto least = [](float a, float b) { return lesser(a, b); };
  const auto most = [](float a, float b) { return greater(a, b); };
  return {{fold(block.min_x, least), fold(block.min_y, least)},
          {fold(block.max_x, most), fold(block.max_y, most)}};
}

}  // namespace

void Bvh::build(Kernels kernel, const BoxSource& source) {
  clear();
  const simd::BoxColumns loaded = loaded_.provide_rows(source.size);
  const simd::BoxColumns spare = spare_.provide_rows(source.size);
  sorter_.provide_rows(source.size);
  // Sized for the whole source, so that invalid shapes becoming valid cause no allocation.
  const std::size_t slots = most_nodes(source.size) * fan;
  provide(boxes_, slots / fan);
  provide(lowest_, slots);
  provide_words(source);
  source_size_ = source.size;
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
  leaf_size_ = median_leaf_size();
  built_cost_ = leaf_cost();
}

bool Bvh::refit(const BoxSource& source) {
  const simd::PackedBounds loaded = by_index_.provide_rows(source.size);
  if (tree_.depth == 0 || source.size != source_size_) return false;
  if (source.load({0, source.size}, 0, Bound::box, loaded) != size_) return false;
  if (size_ != source.size) spread_by_tag(loaded, size_, {0, source.size});
  provide_words(source);

  bool has_invalid = false;
  const auto fill = [&](std::size_t node, simd::Range slots) {
    simd::BoxBlock& leaf = boxes_[node];
    for (std::size_t i = 0; i < slots.size; ++i) {
      const auto [min_x, min_y, max_x, max_y] = loaded.bounds[lowest_[slots.begin + i]].values;
      set_box_at(leaf, i, {{min_x, min_y}, {max_x, max_y}});
    }
    if (size_ != source.size)
      has_invalid |=
          std::any_of(leaf.min_x, leaf.min_x + slots.size, [](float x) { return is_nan(x); });
  };
  for_each_node(fill, [&](std::size_t node, simd::Range children) {
    for (std::size_t i = 0; i < children.size; ++i)
      set_box(boxes_.data(), node * fan + i, box_around(boxes_[children.begin + i]));
  });
  tree_.layers = unite(source.layers, layers_);
  tree_.masks = unite(source.masks, masks_);
  return !has_invalid && leaf_cost() <= 2 * built_cost_;
}

/// The surface area heuristic (SAH): how often a box as large as a leaf will meet the leaves. Their
/// sides are capped, so that a few huge ones cannot hide what happens to the rest.
double Bvh::leaf_cost() const {
  if (tree_.depth < 2) return 0;
  const std::size_t first = static_cast<std::uint32_t>(first_leaf()) - tree_.jump[tree_.depth - 2];
  const double query = leaf_size_;
  const auto side = [query](float min, float max) {
    return lesser(double{max} - double{min}, 64 * query) + query;
  };
  double cost = 0;
  for (std::size_t slot = first; slot < first + blocks_for(size_); ++slot) {
    const Rect box = box_in(tree_.boxes, slot);
    cost += side(box.min.x, box.max.x) * side(box.min.y, box.max.y);
  }
  return cost;
}

void Bvh::provide_words(const BoxSource& source) {
  if (!is_all_layers(source.layers)) provide(layers_, most_nodes(source.size) * fan);
  if (!is_all_layers(source.masks)) provide(masks_, most_nodes(source.size) * fan);
}

/// Fills one word per slot with the union of the words beneath it.
const std::uint32_t* Bvh::unite(const simd::Field& words,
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

/// Fills the leaves from `node` on. Each level of recursion swaps `boxes` and `spare`.
void Bvh::arrange(Kernels kernel, simd::BoxColumns boxes, simd::BoxColumns spare, std::size_t size,
                  std::size_t node) {
  if (size <= fan) {
    simd::BoxBlock& leaf = boxes_[node];
    return copy_rows(boxes, {leaf.min_x, leaf.min_y, leaf.max_x, leaf.max_y, &lowest_[node * fan]},
                     fan);
  }
  const bool on_y = separates_better_on_y(boxes, size);
  sorter_.sort_roughly(kernel, transposed(boxes, on_y), transposed(spare, on_y), size);
  std::size_t quarter = fan;
  while (4 * quarter < size) quarter *= 4;
  for (std::size_t at = 0; at < size; at += quarter) {
    arrange(kernel, from_row(spare, at), from_row(boxes, at), std::min(quarter, size - at),
            node + at / fan);
  }
}

/// Writes the bounding box and the lowest index of `node` into its parent's `slot`.
void Bvh::summarise(std::size_t node, std::size_t slot) {
  set_box(boxes_.data(), slot, box_around(boxes_[node]));
  lowest_[slot] = lowest_in(node);
}

std::uint32_t Bvh::lowest_in(std::size_t node) const {
  std::uint32_t lowest = vacant;
  for (std::size_t i = 0; i < fan; ++i) lowest = std::min(lowest, lowest_[node * fan + i]);
  return lowest;
}

float Bvh::median_leaf_size() const {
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

bool Bvh::collect(Kernels kernel, const BoxSource& queries, simd::Range rows,
                  simd::Sink sink) const {
  constexpr std::size_t batch = 256;
  const simd::LayerFilters filters{queries.masks, queries.layers};
  BoxChunk<batch> boxes;
  return for_each_chunk(rows.size, batch, [&](simd::Range range) {
    const std::size_t size =
        queries.load({rows.begin + range.begin, range.size}, 0, Bound::box, boxes.columns());
    const simd::Collected done = kernel.pairs().collect(tree_, boxes.columns(), size, filters,
                                                        simd::CandidateIds::tag_and_index, sink);
    work.steps += done.nodes_read;
    return done.complete;
  });
}

void Bvh::search(simd::LayerFilter filter, RankedSearch search) const {
  if (tree_.depth != 0) descend(0, 0, filter, search);
}

void Bvh::descend(std::size_t level, std::size_t node, simd::LayerFilter filter,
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
                               search.seed != 0 ? scrambled(search.seed + slot) : lowest_[slot]);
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

void Bvh::prepare_retiring(std::size_t indices) {
  provide(slot_of_, indices);
  std::fill_n(slot_of_.begin(), indices, vacant);
  if (tree_.depth == 0) return;
  for (std::size_t slot = first_leaf() * fan; slot < first_leaf() * fan + size_; ++slot) {
    slot_of_[lowest_[slot]] = static_cast<std::uint32_t>(slot);
  }
}

void Bvh::retire(std::uint32_t index) {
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
