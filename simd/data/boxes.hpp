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

inline constexpr std::uint32_t index_bits = (1U << 28U) - 1;
inline constexpr std::uint32_t first_view_flag = 1U << 28U;
inline constexpr std::uint32_t second_view_flag = 1U << 29U;
inline constexpr std::uint32_t carried_flag = 1U << 30U;

/// Boxes filed in a grid, and a batch of probes that each look into one cell.
struct CellProbes {
  BoxColumns probes;
  const std::uint32_t* cell_of_probe;
  BoxColumns filed;
  /// Cell `c` holds the rows of `filed` from `cell_starts[c]` to `cell_starts[c + 1]`.
  const std::uint32_t* cell_starts;
};

/// Pairs of tags in two scratch columns.
struct Candidates {
  std::uint32_t *a, *b;
};

/// How far a kernel has come that can be stopped and resumed. `work` counts whole blocks of
/// `max_lanes` boxes read beyond each box's first.
struct Progress {
  std::size_t next, found, work;
};

/// The longest run that `rank_runs` can put in order.
inline constexpr std::size_t max_run = 64;

}  // namespace graze::simd
