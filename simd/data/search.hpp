#pragma once

// The arguments of a BVH search: the tree, the query, and the receiver of the results.

#include <cstddef>
#include <cstdint>
#include <graze/shapes.hpp>

#include "boxes.hpp"
#include "field.hpp"

namespace graze::simd {

inline constexpr std::size_t max_depth = 7;

/// A BVH whose nodes have `max_lanes` slots. Node 0 is the root. Slot `s` of the whole tree leads
/// to node `s + jump[level]`, modulo 2^32, so a jump acts as a negative offset. The slots of the
/// last level are shapes, and that level's jump is 0.
struct Tree {
  /// 0 for an empty tree.
  std::size_t depth;
  std::uint32_t jump[max_depth];
  const BoxBlock* boxes;
  /// Per slot: the lowest shape index beneath it, and the union of its layers and of its masks.
  /// The last two may be null, for all bits.
  const std::uint32_t *lowest, *layers, *masks;
};

/// Passes the targets that have a layer in `mask` and a bit of `layer` in their own mask.
struct LayerFilter {
  std::uint32_t mask, layer;
};

/// A `LayerFilter` for each of many query boxes, indexed by the box's tag.
struct LayerFilters {
  Field masks, layers;
};

/// What `collect` reports for a candidate's query box and target.
enum class CandidateIds : std::uint8_t { tag_and_index, row_and_slot };

/// Receives candidates in batches, and may overwrite them. Returning false ends the search.
struct Sink {
  void* context;
  bool (*take)(void* context, Candidates candidates, std::size_t size);
};

struct Collected {
  /// False if the sink ended the search.
  bool complete;
  std::size_t nodes_read;
};

/// A search ranks targets by a key: an index, or the bits of a float that is not negative. Only
/// targets whose key is at most `limit` are visited, and `visit` returns the next limit. A negative
/// one ends the search.
struct Visitor {
  void* context;
  std::int32_t (*visit)(void* context, std::uint32_t handle);
  std::int32_t limit;
};

/// A moving, padded box. `inverse_direction` is the time to move one unit along each axis, and is
/// finite. The whole move takes `tolerance::whole_move`.
struct Path {
  Rect box;
  Vec2 inverse_direction;
};

}  // namespace graze::simd
