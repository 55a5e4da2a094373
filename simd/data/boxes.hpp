#pragma once

// The data of the broad phase: boxes in, candidate pairs out.

#include <cstddef>
#include <cstdint>

namespace graze::simd {

/// The lane count of the widest back end, and the slack after the end of a scratch array. Whatever
/// decides the order of results counts in blocks of this size on every back end.
inline constexpr std::size_t max_lanes = 16;

/// The rows `[begin, begin + size)`.
struct Range {
  std::size_t begin, size;
};

struct Interval {
  float low, high;
};

/// Sixteen boxes in columns. Unused slots are NaN.
struct alignas(64) BoxBlock {
  float min_x[max_lanes], min_y[max_lanes], max_x[max_lanes], max_y[max_lanes];
};

/// Boxes in scratch columns. A tag is a shape's index, with flags above `index_bits`.
struct BoxColumns {
  float *min_x, *min_y, *max_x, *max_y;
  std::uint32_t* tag;
};

// Two bounds whose tags share a flag are never paired.
inline constexpr std::uint32_t index_bits = (1U << 28U) - 1;
inline constexpr std::uint32_t first_view_flag = 1U << 28U;
inline constexpr std::uint32_t second_view_flag = 1U << 29U;
/// By axis: marks a bound's copy in a strip or band after the one where the bound begins.
constexpr std::uint32_t copy_flags[2] = {1U << 30U, 1U << 31U};

/// The kind of bounding volume, which is stored as four floats.
enum class Bound : std::uint8_t {
  /// min_x, min_y, max_x and max_y.
  box,
  /// x, y, the radius, and the half-width of its box.
  disc,
};

struct alignas(16) PackedBound {
  float values[4];
};

/// Bounds as an array of structs, so that moving one bound is cheap.
struct PackedBounds {
  PackedBound* bounds;
  std::uint32_t* tag;
};

/// One axis of a uniform grid. A greater value never maps to a lower cell, and values outside are
/// clamped. Values are halved first, because their full range can overflow.
struct GridAxis {
  float half_origin, cells_per_half;
  /// At most 2^24, so that every cell number is exact in float.
  std::uint32_t cells;
};

/// Cells in strips, numbered strip after strip.
struct Grid {
  /// `strips` divides `axis` (0 for x, 1 for y) into strips; `along` divides a strip into cells.
  std::size_t axis;
  GridAxis strips, along;
};

/// By row: a bound's `first` and `last` cell in its first strip, and how many `more` strips it
/// reaches. `crossing` lists the rows that reach more than one strip.
struct Placement {
  std::uint32_t *first, *last;
  std::uint32_t *crossing, *more;
};

/// How unevenly a counting sort's buckets are filled.
struct Crowding {
  std::uint32_t fullest;
  /// The entries beyond `max_lanes` in their bucket.
  std::uint32_t excess;
};

/// Bounds in columns, sorted by cell. Row `i` is tested against the next `successors[i]` rows.
struct SortedBounds {
  BoxColumns columns;
  std::uint32_t* successors;
};

/// This many of a row's successors are called near, and the rest far.
inline constexpr std::size_t near_successors = 8;
/// The most rows that a kernel takes at once with their near successors.
inline constexpr std::size_t near_batch = 256;

/// One word for each of a cell's slots.
struct alignas(64) Slots {
  std::uint32_t words[max_lanes];
};

/// A grid whose cells hold a few bounds each, as four bytes.
struct SlotGrid {
  /// A cell is this many quanta wide and high.
  static constexpr std::uint32_t quantum_bits = 6, quanta = 1U << quantum_bits;
  /// A box's edges, in quanta from its cell's corner, are clamped to this.
  static constexpr std::int32_t last_quantum = 126;
  /// The slot that leads to a further block of slots, if the cell has one. Its code meets any box.
  static constexpr std::uint32_t link = max_lanes - 1, link_code = 0x7F7F7F7FU;

  /// These count in quanta.
  GridAxis x, y;
  std::uint32_t columns;
  /// Block `c` is that of cell `c`. A code has the bytes `max_x + 1`, `max_y + 1`, `127 - min_x`
  /// and `127 - min_y`, or is 0 for an empty slot. `rows` says which of the `entries` a slot holds.
  const Slots *codes, *rows;
  Bound bound;
  PackedBounds entries;
};

/// By probe: its cell, its own code, and the slots that it meets. `found` lists those with any.
struct SlotProbes {
  static constexpr std::size_t most = 512;
  std::uint32_t cell[most + max_lanes], code[most + max_lanes], met[most + max_lanes];
  std::uint32_t found[most + max_lanes];
};

/// The rules for the boxes with a margin by which a pair finder remembers its candidates.
struct FatBoxes {
  /// A margin lasts for this many frames, or is not given.
  static constexpr float least_frames = 4, most_frames = 48;
  static constexpr std::size_t batch = 1024;
};

/// Pairs of tags in two scratch columns.
struct Candidates {
  std::uint32_t *a, *b;
};

/// Each candidate's time of impact and normal. A NaN time leaves the pair to scalar code.
struct SweptHits {
  float *t, *normal_x, *normal_y;
};

/// The progress of a resumable kernel. `work` counts the whole blocks of `max_lanes` boxes read.
struct Progress {
  std::size_t next, found, work;
};

/// The longest run that `rank_runs` can put in order.
inline constexpr std::size_t max_run = 64;

}  // namespace graze::simd
