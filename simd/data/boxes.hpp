#pragma once

// What the broad phase works on: boxes in, candidates out.

#include <cstddef>
#include <cstdint>

namespace graze::simd {

/// The lanes of the widest back end. Scratch arrays have this much slack after their end, and
/// whatever decides the order of results counts in these units, whichever back end runs.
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

// Two things whose tags share a flag do not pair.
inline constexpr std::uint32_t index_bits = (1U << 28U) - 1;
inline constexpr std::uint32_t first_view_flag = 1U << 28U;
inline constexpr std::uint32_t second_view_flag = 1U << 29U;
/// By axis: this is a copy, for a strip or a band after the one in which the thing begins.
constexpr std::uint32_t copy_flags[2] = {1U << 30U, 1U << 31U};

/// What stands for a thing in the broad phase, as four floats.
enum class Bound : std::uint8_t {
  /// min_x, min_y, max_x and max_y.
  box,
  /// x, y, the radius, and the half-width of its box.
  disc,
};

struct alignas(16) Record {
  float values[4];
};

/// Bounds that lie one after another, where moving one is cheap.
struct Records {
  Record* bounds;
  std::uint32_t* tag;
};

/// Equal cells along one axis. Cells never fall as values rise, and a value outside them goes to
/// the first or last. It works on halves of the values, because their range can overflow.
struct Ruler {
  float half_origin, cells_per_half;
  /// At most 2^24, which floats can tell apart.
  std::uint32_t cells;
};

/// Cells in strips, numbered strip after strip.
struct Grid {
  /// The axis that tells the strips apart, its ruler, and the one within each strip.
  std::size_t axis;
  Ruler strips, along;
  /// What to add to each box first.
  Record growth;
};

/// Where things lie in a grid: the cells of their first strip, and for those that reach into more
/// strips, their row and how many more.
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

/// Bounds in columns, sorted by cell. Each may meet as many rows after it as it has `successors`.
struct SortedBounds {
  BoxColumns columns;
  std::uint32_t* successors;
};

/// A row's first successors are its near ones, and any others its far ones.
inline constexpr std::size_t near_successors = 8;
/// The most rows that a kernel takes at once with their near successors.
inline constexpr std::size_t near_batch = 256;

/// Bounds that are filed in a grid. Cell `c` holds the rows from `starts[c]` to `starts[c + 1]`.
struct FiledBounds {
  Bound bound;
  Records entries;
  const std::uint32_t* starts;
};

/// Pairs of tags in two scratch columns.
struct Candidates {
  std::uint32_t *a, *b;
};

/// When and with what normal candidates meet, in columns. A NaN time leaves that to scalar code.
struct Meetings {
  float *t, *normal_x, *normal_y;
};

/// How far a kernel has come that can be stopped and resumed. `work` counts whole blocks of
/// `max_lanes` boxes that were read.
struct Progress {
  std::size_t next, found, work;
};

/// The longest run that `rank_runs` can put in order.
inline constexpr std::size_t max_run = 64;

}  // namespace graze::simd
