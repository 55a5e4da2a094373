#pragma once

// Two ways down the tree of core/src/index/box_tree.hpp: level by level for many boxes at once, and
// best first for one search that narrows as it goes.

#include "path_kernels.hpp"

namespace graze::simd {
namespace {

/// The slots of one block, starting at `slot`, that the filter sees.
inline uint32_t seen(const Tree& tree, size_t slot, Filter filter) {
  uint32_t found = first_lanes(lanes);
  if (tree.layers != nullptr) found &= sharing_bits(load(tree.layers + slot), filter.mask);
  if (tree.masks != nullptr) found &= sharing_bits(load(tree.masks + slot), filter.layer);
  return found;
}

/// Each level turns a list of (box, node) into the next level's. No step depends on the one before
/// or branches on its result, so mispredictions vanish and cache misses overlap.
template <bool Filtered>
struct Collector {
  static constexpr size_t batch = 384;

  const Tree& tree;
  Columns boxes;
  const Filters& filters;
  Sink sink;

  bool descend(size_t level, Candidates in, size_t size) const {
    uint32_t rows[batch + 2 * max_lanes];
    uint32_t nodes[batch + 2 * max_lanes];
    const bool last = level + 1 == tree.depth;
    for (size_t next = 0; next < size;) {
      const size_t found = last && !filters.want_slots
                               ? expand<true>(level, in, next, size, {rows, nodes})
                               : expand<false>(level, in, next, size, {rows, nodes});
      if (found == 0) continue;
      if (!(last ? sink.take(sink.context, {rows, nodes}, found)
                 : descend(level + 1, {rows, nodes}, found))) {
        return false;
      }
    }
    return true;
  }

  /// `Named` reports indices instead of rows and nodes.
  template <bool Named>
  size_t expand(size_t level, Candidates in, size_t& next, size_t size, Candidates out) const {
    // Copies, since the compiler must assume that the stores below could change the originals.
    const Tree own = tree;
    const Columns from = boxes;
    const uint32_t jump = tree.jump[level];
    size_t found = 0;
    size_t i = next;
    for (; i < size && found < batch; ++i) {
      const uint32_t row = in.a[i];
      const size_t node = in.b[i];
      const RectLanes box = read(from, Repeat{row});
      const Ints owner = splat(Named ? from.tag[row] : row);
      for (size_t part = 0; part < max_lanes; part += lanes) {
        const size_t slot = node * max_lanes + part;
        uint32_t selected = bits(meet(box, read(own.boxes[node], Whole{part})));
        if constexpr (Filtered) selected &= seen(own, slot, filter_of(from.tag[row]));
        store(out.a + found, owner);
        store_selected(out.b + found, Named ? load(own.lowest + slot) : counting_from(slot + jump),
                       selected);
        found += lane_count(selected);
      }
    }
    next = i;
    return found;
  }

  Filter filter_of(uint32_t index) const {
    return {filters.masks != nullptr ? filters.masks[index] : filters.mask,
            filters.layers != nullptr ? filters.layers[index] : ~0U};
  }
};

/// Hands the sink (tag, shape index) for each box and each shape whose culling box meets it,
/// grouped in the order of the boxes. Returns false if the sink did.
inline bool collect(const Tree& tree, Columns boxes, size_t size, const Filters& filters,
                    Sink sink) {
  constexpr size_t batch = 256;
  uint32_t rows[batch];
  uint32_t roots[batch];
  for (size_t at = 0; at < size && tree.depth != 0; at += batch) {
    const size_t count = size - at < batch ? size - at : batch;
    for (size_t i = 0; i < count; ++i) {
      rows[i] = static_cast<uint32_t>(at + i);
      roots[i] = 0;
    }
    const bool filtered = tree.layers != nullptr || tree.masks != nullptr;
    if (!(filtered
              ? Collector<true>{tree, boxes, filters, sink}.descend(0, {rows, roots}, count)
              : Collector<false>{tree, boxes, filters, sink}.descend(0, {rows, roots}, count))) {
      return false;
    }
  }
  return true;
}

/// `rank(boxes, slot, keys)` sets the keys of one block and returns the bits of those in play.
template <class Rank>
void best_first(const Tree& tree, size_t level, size_t node, Filter filter, const Rank& rank,
                Visitor& visitor) {
  // Its latency would otherwise come after that of the boxes.
  prefetch(tree.lowest + node * max_lanes);
  uint32_t keys[max_lanes];
  uint32_t left = 0;
  for (size_t part = 0; part < max_lanes; part += lanes) {
    const size_t slot = node * max_lanes + part;
    Ints block;
    const uint32_t in_play = rank(read(tree.boxes[node], Whole{part}), slot, block);
    left |= (in_play & ~int_bits(Ints(visitor.limit) < block) & seen(tree, slot, filter)) << part;
    store(keys + part, block);
  }
  while (left != 0) {
    // A key above its lane number, so that the least can be found without branches.
    Word best = ~Word{0};
    for (uint32_t rest = left; rest != 0; rest &= rest - 1) {
      const uint32_t lane = lowest_bit(rest);
      const Word entry = (Word{keys[lane]} << 32U) | lane;
      best = entry < best ? entry : best;
    }
    if (static_cast<int32_t>(best >> 32U) > visitor.limit) return;
    const auto lane = static_cast<uint32_t>(best);
    left ^= 1U << lane;
    const auto slot = static_cast<uint32_t>(node * max_lanes + lane);
    if (level + 1 == tree.depth) {
      visitor.limit = visitor.visit(visitor.context, slot);
    } else {
      best_first(tree, level + 1, slot + tree.jump[level], filter, rank, visitor);
    }
  }
}

template <class Rank>
void search(const Tree& tree, Filter filter, Visitor visitor, Rank rank) {
  if (tree.depth != 0) best_first(tree, 0, 0, filter, rank, visitor);
}

// These three pass the visitor a slot of the last level.

/// Visits shapes whose culling box meets `box`. The key is the shape's index.
inline void visit_by_index(const Tree& tree, const Box& box, Filter filter, Visitor visitor) {
  search(tree, filter, visitor,
         [&tree, probe = repeated(box)](const RectLanes& boxes, size_t slot, Ints& keys) {
           keys = load(tree.lowest + slot);
           return bits(meet(probe, boxes));
         });
}

/// The key is the squared distance to the culling box.
inline void visit_by_distance(const Tree& tree, float x, float y, Filter filter, Visitor visitor) {
  search(tree, filter, visitor,
         [px = Floats(x), py = Floats(y)](const RectLanes& boxes, size_t /*slot*/, Ints& keys) {
           const Floats dx = px - clamp(px, boxes.min_x, boxes.max_x);
           const Floats dy = py - clamp(py, boxes.min_y, boxes.max_y);
           keys = same_bits<Ints>(dx * dx + dy * dy);
           return bits(valid(boxes));
         });
}

/// The key is the time at which the path reaches the culling box.
inline void visit_by_time(const Tree& tree, const Path& path, Filter filter, Visitor visitor) {
  search(tree, filter, visitor,
         [moving = PathLanes(path)](const RectLanes& boxes, size_t /*slot*/, Ints& keys) {
           Floats enter;
           const uint32_t crossed = bits(moving.crosses(boxes, Floats(1.0F), enter));
           keys = same_bits<Ints>(magnitude(enter));
           return crossed;
         });
}

}  // namespace
}  // namespace graze::simd
