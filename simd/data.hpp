#pragma once

// The plain data that the kernels read and write. Nothing here has code, because an inline function
// compiled for one instruction set could be linked into callers on a CPU that lacks it.

#include <cstddef>
#include <cstdint>

namespace graze::simd {

/// The lanes of the widest back end. Scratch arrays have this much slack after their end, and
/// whatever decides the order of results counts in these units, whichever back end runs.
inline constexpr std::size_t max_lanes = 16;

struct Box {
  float min_x, min_y, max_x, max_y;
};

/// Sixteen boxes in columns. Unused slots are NaN.
struct alignas(64) BoxBlock {
  float min_x[max_lanes], min_y[max_lanes], max_x[max_lanes], max_y[max_lanes];
};

struct ProxyData {
  /// NaN for an empty proxy.
  Box bounds;
  const BoxBlock* blocks;
  std::size_t size;
};

/// `size` objects, `stride` bytes apart, each beginning with a pointer to its `ProxyData`.
struct ProxyTable {
  const void* objects;
  std::size_t stride;
  std::size_t size;
};

struct Rects {
  const float *min_x, *min_y, *max_x, *max_y;
};

struct Circles {
  const float *x, *y;
  /// Null if all share `shared_radius`.
  const float* radius;
  float shared_radius;
};

struct Proxies {
  ProxyTable table;
  const std::uint32_t* which;
  const float *x, *y;
};

enum class Kind : std::uint8_t { rect, circle, proxy };

/// A view of any kind. One shape is a view of length one.
struct Shapes {
  Kind kind;
  std::size_t size;
  /// Null if every shape is on every layer.
  const std::uint32_t* layers;
  union {
    Rects rects;
    Circles circles;
    Proxies proxies;
  };
};

/// The shapes `[begin, begin + size)` of a view.
struct Range {
  std::size_t begin, size;
};

/// Bounding boxes in scratch columns. A tag is a shape's index, with flags above `index_bits`.
struct Columns {
  float *min_x, *min_y, *max_x, *max_y;
  std::uint32_t* tag;
};

inline constexpr std::uint32_t index_bits = (1U << 28U) - 1;
inline constexpr std::uint32_t first_view_flag = 1U << 28U;
inline constexpr std::uint32_t second_view_flag = 1U << 29U;
inline constexpr std::uint32_t carried_flag = 1U << 30U;

struct Interval {
  float low, high;
};

/// Pairs of tags in two scratch columns.
struct Candidates {
  std::uint32_t *a, *b;
};

/// How far the sweep of one strip has come. `work` counts whole blocks of `max_lanes` boxes read
/// beyond each box's first.
struct SweepProgress {
  std::size_t next, found, work;
};

/// The longest run that `rank_runs` can put in order.
inline constexpr std::size_t max_run = 64;

inline constexpr std::size_t max_depth = 7;

/// A tree whose nodes have `max_lanes` slots. Node 0 is the root, and slot `s` of the whole tree
/// leads to node `s + jump[level]`. The slots of the last level are shapes, and its jump is 0.
struct Tree {
  /// 0 for an empty tree.
  std::size_t depth;
  std::uint32_t jump[max_depth];
  const BoxBlock* boxes;
  /// Per slot: the lowest shape index beneath it, and the union of its layers and of its masks.
  /// The last two may be null, for all bits.
  const std::uint32_t *lowest, *layers, *masks;
};

/// Whom a search sees: targets with a layer in `mask` and with a bit of `layer` in their own mask.
struct Filter {
  std::uint32_t mask, layer;
};

/// The same for many searches. A non-null array is read at each search's index.
struct Filters {
  std::uint32_t mask;
  const std::uint32_t *masks, *layers;
  /// Report each box's row and each shape's slot, instead of their indices.
  bool want_slots;
};

/// Receives candidates in batches, and may overwrite them. Returning false ends the search.
struct Sink {
  void* context;
  bool (*take)(void* context, Candidates candidates, std::size_t size);
};

/// A search ranks targets by a key: an index, or the bits of a float that is not negative. Only
/// targets whose key is at most `limit` are visited, and `visit` returns the next limit.
struct Visitor {
  void* context;
  std::int32_t (*visit)(void* context, std::uint32_t index);
  std::int32_t limit;
};

/// A moving box, grown to cover all rounding, and the finite reciprocal of its move.
struct Path {
  Box box;
  float inverse_x, inverse_y;
};

}  // namespace graze::simd
