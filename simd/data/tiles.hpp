#pragma once

// The game's tile array, and lines across it, as kernels read them.

#include <cstdint>

namespace graze::simd {

struct TileArray {
  const void* first;
  std::uint32_t bytes;
  /// Whether a cell with every bit set is -1, which is empty. True of all 4-byte cells.
  bool is_signed;
  /// Whether every cell but 0 and -1 is solid, so that the fields below need not be read.
  bool plain;
  /// A cell's value is `cell & value_bits`, and values above `last_value` are empty. Any other cell
  /// is solid if `layers[min(value, last_place)]` shares a bit with `mask`.
  std::uint32_t value_bits, last_value;
  const std::uint32_t* layers;
  std::uint32_t last_place, mask;
};

/// A DDA line, which takes one step per cell along its longer axis. Rows count along the other
/// axis: step `i` covers `width` rows from `start + i * slope`.
struct TileWalk {
  std::uint32_t steps;
  float start, slope, width, last_row;
  /// The index of the cell at step 0 and row 0, and the change per row and per step.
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

enum class Visibility : std::uint8_t { blocked, clear, undecided };

/// The most lines that a kernel takes at once.
inline constexpr std::uint32_t sight_batch = 256;

struct WalkedTiles {
  std::uint32_t next_step, listed;
};

}  // namespace graze::simd
