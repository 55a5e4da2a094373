#pragma once

// A line over the game's tile array.

#include <cstdint>

namespace graze::simd {

struct TileCellsData {
  const void* first;
  std::uint32_t bytes;
  /// Whether just the cells that are not 0 are seen, so that the rest need not be read.
  bool plain;
  /// A cell's value is these of its bits. Those past `last_value` are empty. The others have the
  /// layers at their place in the table, or else at its last.
  std::uint32_t value_bits, last_value;
  const std::uint32_t* layers;
  std::uint32_t last_place, mask;
};

/// A line takes one step per cell along the axis on which it is longer. The cells across that axis
/// are its rows, and at step `i` it reaches from `start + i * slope` for `width` of them.
struct TileWalk {
  std::uint32_t steps;
  float start, slope, width, last_row;
  /// The index of the cell at step 0 and row 0, and how it changes with each.
  std::uint32_t first_cell, row_stride;
  std::int32_t step_stride;
};

/// A grid in units of cells: a coordinate is at `(value - origin) * per_unit`.
struct TileSpace {
  float origin[2], per_unit[2];
  std::uint32_t count[2];
  /// How far rounding may misplace a point or an edge.
  float margin;
};

enum class Sighting : std::uint8_t { blocked, clear, undecided };

/// The most lines that a kernel takes at once.
inline constexpr std::uint32_t sight_batch = 256;

struct WalkedTiles {
  std::uint32_t next_step, listed;
};

}  // namespace graze::simd
