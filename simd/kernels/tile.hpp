#pragma once

// Finds solid tiles along a line by DDA, a block of steps at a time, and under a block of boxes.

#include <type_traits>

#include "predicates/overlap.hpp"

namespace graze::simd {
namespace {

/// Reads a cell by index. Gives 0 if the cell is empty or has no layer in the mask.
template <class Cell, bool Layered>
struct CellReader {
  TileArray cells;

  uint32_t operator()(uint32_t index) const {
    const auto word =
        static_cast<uint32_t>(+load_one<Cell>(static_cast<const Cell*>(cells.first) + index));
    // Adding 1 takes -1 and 0, and no other value, to 0 and 1.
    if constexpr (std::is_signed_v<Cell>) return (word + 1) & ~1U;
    if constexpr (!Layered) return word;
    const uint32_t value = word & cells.value_bits;
    return cells.layers[value < cells.last_place ? value : cells.last_place] & cells.mask &
           (0U - (value <= cells.last_value ? 1U : 0U));
  }
};

template <class Body>
inline auto with_cells(const TileArray& cells, Body body) {
  if (cells.plain && cells.bytes == 4) return body(CellReader<std::int32_t, false>{cells});
  // The compact build is for the npm package, all of whose cells have 4 bytes.
  if constexpr (!compact) {
    if (cells.plain && cells.bytes == 2) {
      return cells.is_signed ? body(CellReader<std::int16_t, false>{cells})
                             : body(CellReader<std::uint16_t, false>{cells});
    }
    if (cells.plain) {
      return cells.is_signed ? body(CellReader<std::int8_t, false>{cells})
                             : body(CellReader<std::uint8_t, false>{cells});
    }
  }
  return cells.bytes == 1   ? body(CellReader<std::uint8_t, true>{cells})
         : cells.bytes == 2 ? body(CellReader<std::uint16_t, true>{cells})
                            : body(CellReader<uint32_t, true>{cells});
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
    // Only a nearly diagonal line has a row between `low` and `high`.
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

/// Walks from `step` to the first block that may touch a solid cell, and lists the steps that may,
/// in order. Each of `rows` holds a step's lowest row and, from bit 28 on, its count of more rows.
inline WalkedTiles walk_tiles(const TileArray& cells, const TileWalk& walk, uint32_t step,
                              uint32_t* steps, uint32_t* rows) {
  return with_cells(cells,
                    [&](auto reader) { return walk_cells(reader, walk, step, steps, rows); });
}

template <class Cells>
uint32_t any_in_region(const Cells& value_at, uint32_t first, uint32_t more_columns,
                       uint32_t more_rows, uint32_t stride) {
  constexpr uint32_t most = 16;
  if (more_columns > most || more_rows > most) return 1;
  uint32_t any = 0;
  for (uint32_t row = 0; row <= more_rows; ++row) {
    for (uint32_t column = 0; column <= more_columns; ++column)
      any |= value_at(first + row * stride + column);
  }
  return any;
}

/// Flags each box that may come near a solid cell, by the contact tolerance of a body of the
/// box's size. Boxes and flags have slack.
inline void flag_near_tiles(const TileArray& cells, const TileSpace& space, BoxColumns boxes,
                            size_t size, std::uint8_t* flags) {
  with_cells(cells, [=](const auto value_at) {
    for (size_t at = 0; at < size; at += lanes) {
      const Floats min[2] = {load(boxes.min_x + at), load(boxes.min_y + at)};
      const Floats max[2] = {load(boxes.max_x + at), load(boxes.max_y + at)};
      const Floats place = greater(greater(-min[0], max[0]), greater(-min[1], max[1]));
      const Floats extent = greater(max[0] - min[0], max[1] - min[1]);
      const Floats pad =
          (place + extent * Floats(float{tolerance::seam_sizes})) * Floats(tolerance::culling) +
          Floats(tolerance::least_margin);
      Ints low[2];
      Ints more[2];
      for (size_t axis = 0; axis < 2; ++axis) {
        const auto in_cells = [&](Floats edge) {
          return (edge - Floats(space.origin[axis])) * Floats(space.per_unit[axis]);
        };
        const auto whole = [&](Floats cell) {
          return truncate(
              clamp(cell, Floats(0.0F), Floats(static_cast<float>(space.count[axis] - 1))));
        };
        const Floats from = in_cells(min[axis] - pad);
        const Floats to = in_cells(max[axis] + pad);
        low[axis] = whole(lesser(from, to) - Floats(space.margin));
        more[axis] = whole(greater(from, to) + Floats(space.margin)) - low[axis];
      }
      uint32_t region[3][lanes];
      store(region[0], low[1] * splat(space.count[0]) + low[0]);
      store(region[1], more[0]);
      store(region[2], more[1]);
      keep_in_memory(region);
      const bool small = int_bits(splat(1) < greater(more[0], more[1])) == 0;
      const uint32_t unusual = ~bits(pad < Floats(tolerance::usual_number));
      for (size_t lane = 0; lane < lanes; ++lane) {
        const uint32_t first = region[0][lane];
        const uint32_t next = first + region[2][lane] * space.count[0];
        const uint32_t any = small ? value_at(first) | value_at(first + region[1][lane]) |
                                         value_at(next) | value_at(next + region[1][lane])
                                   : any_in_region(value_at, first, region[1][lane],
                                                   region[2][lane], space.count[0]);
        flags[at + lane] |= static_cast<std::uint8_t>((any | ((unusual >> lane) & 1U)) != 0);
      }
    }
    return true;
  });
}

}  // namespace
}  // namespace graze::simd
