#pragma once

// Walks a line over tiles, a block of steps at a time.

#include "blocks.hpp"

namespace graze::simd {
namespace {

/// Gives 0 for a cell that is not seen.
template <class Cell, bool Layered>
struct CellReader {
  TileCellsData cells;

  uint32_t operator()(uint32_t index) const {
    const uint32_t value{load_one<Cell>(static_cast<const Cell*>(cells.first) + index)};
    if constexpr (!Layered) return value;
    const bool listed = value <= cells.last_value;
    return cells.layers[listed ? value : 0] & cells.mask & (0U - (listed ? 1U : 0U));
  }
};

template <class Body>
inline auto with_cells(const TileCellsData& cells, Body body) {
  const auto with_type = [&](auto cell) {
    return cells.layers != nullptr ? body(CellReader<decltype(cell), true>{cells})
                                   : body(CellReader<decltype(cell), false>{cells});
  };
  return cells.bytes == 1   ? with_type(std::uint8_t{})
         : cells.bytes == 2 ? with_type(std::uint16_t{})
                            : with_type(uint32_t{});
}

template <class Cells>
WalkedTiles walk_cells(const Cells value_at, const TileWalk walk, uint32_t step, uint32_t* steps,
                       uint32_t* rows) {
  const Floats last_row(walk.last_row);
  for (; step < walk.steps; step += lanes) {
    const Ints own = lesser(counting_from(step), splat(walk.steps - 1));
    const Floats across = to_floats(own) * Floats(walk.slope) + Floats(walk.start);
    const Ints low = truncate(clamp(across, Floats(0.0F), last_row));
    const Ints high = truncate(clamp(across + Floats(walk.width), Floats(0.0F), last_row));
    const Ints base = own * Ints(walk.step_stride) + splat(walk.first_cell);
    uint32_t indices[2][lanes];
    store(indices[0], base + low * splat(walk.row_stride));
    store(indices[1], base + high * splat(walk.row_stride));
    keep_in_memory(indices);
    // Only a line that is all but diagonal has a cell between the two.
    uint32_t suspect = int_bits(low + splat(1) < high);
    uint32_t any = suspect;
    for (size_t lane = 0; lane < lanes; ++lane)
      any |= value_at(indices[0][lane]) | value_at(indices[1][lane]);
    if (any == 0) continue;

    keep_in_memory(indices);
    const auto values = [&](size_t lane) {
      return value_at(indices[0][lane]) | value_at(indices[1][lane]);
    };
    for (size_t lane = 0; lane < lanes; ++lane) suspect |= (values(lane) != 0 ? 1U : 0U) << lane;
    suspect &= first_lanes(walk.steps - step);
    store_selected(steps, own, suspect);
    store_selected(rows, low | ((high - low) << 28), suspect);
    return {static_cast<uint32_t>(step + lanes), static_cast<uint32_t>(lane_count(suspect))};
  }
  return {step, 0};
}

/// Goes from `step` to the first block in which a cell may be seen, and lists those of its steps in
/// order. Each of `rows` has a step's lowest row, and from bit 28 on how many more it reaches.
inline WalkedTiles walk_tiles(const TileCellsData& cells, const TileWalk& walk, uint32_t step,
                              uint32_t* steps, uint32_t* rows) {
  return with_cells(cells,
                    [&](auto reader) { return walk_cells(reader, walk, step, steps, rows); });
}

}  // namespace
}  // namespace graze::simd
