#pragma once

// Two traversals of the BVH of core/src/bvh/bvh.hpp: breadth first for many boxes at once, and best
// first (branch and bound) for one query whose limit shrinks as it finds hits.

#include "kernels/scan.hpp"

namespace graze::simd {
namespace {

/// The bits of the slots that pass the filter, in the block that starts at `slot`.
inline uint32_t seen(const Tree& tree, size_t slot, LayerFilter filter) {
  uint32_t found = first_lanes(lanes);
  if (tree.layers != nullptr) found &= sharing_bits(load(tree.layers + slot), filter.mask);
  if (tree.masks != nullptr) found &= sharing_bits(load(tree.masks + slot), filter.layer);
  return found;
}

/// Breadth-first traversal: each level turns a list of (box, node) into the next level's. No test
/// depends on another or branches on its result, so nothing mispredicts and cache misses overlap.
template <bool Filtered>
struct Collector {
  static constexpr size_t batch = 384;
  static constexpr size_t roots_at_once = 256;

  const Tree& tree;
  BoxColumns boxes;
  FieldReader masks, layers;
  CandidateIds naming;
  Sink sink;
  size_t nodes_read = 0;

  Collected run(size_t size) {
    uint32_t rows[roots_at_once];
    uint32_t roots[roots_at_once];
    for (size_t at = 0; at < size && tree.depth != 0; at += roots_at_once) {
      const size_t count = smaller(size - at, roots_at_once);
      for (size_t i = 0; i < count; ++i) {
        rows[i] = static_cast<uint32_t>(at + i);
        roots[i] = 0;
      }
      if (!descend(0, {rows, roots}, count)) return {false, nodes_read};
    }
    return {true, nodes_read};
  }

  bool descend(size_t level, Candidates in, size_t size) {
    assert(level < tree.depth);
    nodes_read += size;
    uint32_t rows[batch + 2 * max_lanes];
    uint32_t nodes[batch + 2 * max_lanes];
    const bool last = level + 1 == tree.depth;
    for (size_t next = 0; next < size;) {
      const size_t found = last && naming == CandidateIds::tag_and_index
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

  /// With `Named`, writes tags and shape indices instead of rows and nodes.
  template <bool Named>
  size_t expand(size_t level, Candidates in, size_t& next, size_t size, Candidates out) const {
    // Copies, since the compiler must assume that the stores below could change the originals.
    const Tree own = tree;
    const BoxColumns from = boxes;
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

  LayerFilter filter_of(uint32_t tag) const { return {masks.word(tag), layers.word(tag)}; }
};

/// Gives the sink each pair of a box and a shape whose culling box meets it, in the boxes' order.
inline Collected collect(const Tree& tree, BoxColumns boxes, size_t size,
                         const LayerFilters& filters, CandidateIds naming, Sink sink) {
  const FieldReader masks(filters.masks);
  const FieldReader layers(filters.layers);
  return tree.layers != nullptr || tree.masks != nullptr
             ? Collector<true>{tree, boxes, masks, layers, naming, sink}.run(size)
             : Collector<false>{tree, boxes, masks, layers, naming, sink}.run(size);
}

/// Returns the count of nodes read. `rank(boxes, slot, keys)` sets one block's keys, and returns
/// the bits of the slots worth visiting.
template <class Rank>
size_t best_first(const Tree& tree, size_t level, size_t node, LayerFilter filter, const Rank& rank,
                  Visitor& visitor) {
  // Overlaps the cache miss on the indices with the miss on the boxes.
  prefetch(tree.lowest + node * max_lanes);
  uint32_t keys[max_lanes];
  uint32_t left = 0;
  for (size_t part = 0; part < max_lanes; part += lanes) {
    const size_t slot = node * max_lanes + part;
    Ints block;
    const uint32_t wanted = rank(read(tree.boxes[node], Whole{part}), slot, block);
    left |= (wanted & ~int_bits(Ints(visitor.limit) < block) & seen(tree, slot, filter)) << part;
    store(keys + part, block);
  }
  size_t nodes_read = 1;
  while (left != 0) {
    // Packs each key above its lane number, so that the least is found without branches.
    Word best = ~Word{0};
    for (uint32_t rest = left; rest != 0; rest &= rest - 1) {
      const uint32_t lane = lowest_bit(rest);
      const Word entry = (Word{keys[lane]} << 32U) | lane;
      best = entry < best ? entry : best;
    }
    if (static_cast<int32_t>(best >> 32U) > visitor.limit) break;
    const auto lane = static_cast<uint32_t>(best);
    left ^= 1U << lane;
    const auto slot = static_cast<uint32_t>(node * max_lanes + lane);
    if (level + 1 == tree.depth) {
      visitor.limit = visitor.visit(visitor.context, slot);
    } else {
      nodes_read += best_first(tree, level + 1, slot + tree.jump[level], filter, rank, visitor);
    }
  }
  return nodes_read;
}

template <class Rank>
size_t search(const Tree& tree, LayerFilter filter, Visitor visitor, Rank rank) {
  return tree.depth != 0 ? best_first(tree, 0, 0, filter, rank, visitor) : 0;
}

// Each `visit_by_*` passes the visitor slots of the last level, and returns the nodes read.

/// Visits shapes whose culling box meets `box`. The key is the shape's index.
inline size_t visit_by_index(const Tree& tree, const Rect& box, LayerFilter filter,
                             Visitor visitor) {
  return search(tree, filter, visitor,
                [&tree, probe = repeated(box)](const RectLanes& boxes, size_t slot, Ints& keys) {
                  keys = load(tree.lowest + slot);
                  return bits(meet(probe, boxes));
                });
}

/// The key is the squared distance to the culling box.
inline size_t visit_by_distance(const Tree& tree, Vec2 point, LayerFilter filter, Visitor visitor) {
  return search(tree, filter, visitor,
                [x = Floats(point.x), y = Floats(point.y)](const RectLanes& boxes, size_t /*slot*/,
                                                           Ints& keys) {
                  keys = same_bits<Ints>(squared_distance(x, y, boxes));
                  return bits(valid(boxes));
                });
}

/// The key is the time at which the path reaches the culling box.
inline size_t visit_by_time(const Tree& tree, const Path& path, LayerFilter filter,
                            Visitor visitor) {
  return search(tree, filter, visitor,
                [moving = PathLanes(path)](const RectLanes& boxes, size_t /*slot*/, Ints& keys) {
                  Floats enter;
                  const uint32_t crossed =
                      bits(moving.crosses(boxes, Floats(tolerance::whole_move), enter));
                  keys = same_bits<Ints>(magnitude(enter));
                  return crossed;
                });
}

}  // namespace
}  // namespace graze::simd
