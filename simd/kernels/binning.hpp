#pragma once

// The steps of a counting sort of bounds into a uniform grid, driven by core/src/pairs.

#include "predicates/overlap.hpp"

namespace graze::simd {
namespace {

struct GridAxisLanes {
  Floats origin, scale, last;

  explicit GridAxisLanes(const GridAxis& grid_axis)
      : origin(grid_axis.half_origin),
        scale(grid_axis.cells_per_half),
        last(static_cast<float>(grid_axis.cells - 1)) {
    assert(grid_axis.cells > 0 && grid_axis.cells <= 1U << 24U);
  }

  Ints cell_of(Floats values) const {
    return truncate(clamp((values * Floats(0.5F) - origin) * scale, Floats(0.0F), last));
  }
};

inline void cells_of(const float* values, size_t size, GridAxis grid_axis, uint32_t* cells) {
  const GridAxisLanes along(grid_axis);
  for (size_t at = 0; at < size; at += lanes) store(cells + at, along.cell_of(load(values + at)));
}

template <Bound Form, size_t Axis>
size_t place_with(const PackedBound* bounds, size_t size, const Grid& grid, Placement out) {
  const GridAxisLanes strips(grid.strips);
  const GridAxisLanes along(grid.along);
  const Ints width = splat(grid.along.cells);
  size_t crossing = 0;
  for (size_t at = 0; at < size; at += lanes) {
    Floats edges[4];
    load_transposed([=](size_t lane) { return bounds + at + lane; }, edges);
    if constexpr (Form == Bound::disc) {
      const RectLanes box = square_around(edges[0], edges[1], edges[3]);
      edges[0] = box.min_x, edges[1] = box.min_y, edges[2] = box.max_x, edges[3] = box.max_y;
    }
    const Ints strip = strips.cell_of(edges[Axis]);
    const Ints more = strips.cell_of(edges[2 + Axis]) - strip;
    store(out.first + at, strip * width + along.cell_of(edges[1 - Axis]));
    store(out.last + at, strip * width + along.cell_of(edges[3 - Axis]));
    const uint32_t selected = int_bits(splat(0) < more) & first_lanes(size - at);
    store_selected(out.crossing + crossing, counting_from(at), selected);
    store(out.more + at, more);
    crossing += lane_count(selected);
  }
  return crossing;
}

/// Finds the cells of each bound. Returns the length of `out.crossing`.
inline size_t place(Bound bound, const PackedBound* bounds, size_t size, const Grid& grid,
                    Placement out) {
  if (bound == Bound::box) {
    return grid.axis == 0 ? place_with<Bound::box, 0>(bounds, size, grid, out)
                          : place_with<Bound::box, 1>(bounds, size, grid, out);
  }
  return grid.axis == 0 ? place_with<Bound::disc, 0>(bounds, size, grid, out)
                        : place_with<Bound::disc, 1>(bounds, size, grid, out);
}

/// The exclusive prefix sum of `counts`. Both arrays have slack, and `counts` has `max_lanes` zeros
/// before and after it.
inline Crowding prefix_sum(const uint32_t* counts, size_t buckets, uint32_t* starts) {
  Ints total = splat(0);
  Ints fullest = splat(0);
  Ints excess = splat(0);
  for (size_t at = 0; at < buckets; at += lanes) {
    // Each lane adds the counts since its previous bucket, which needs no shuffle.
    Ints between = load(counts + at - 1);
    for (size_t back = 2; back <= lanes; ++back) between += load(counts + at - back);
    total += between;
    store(starts + at, total);
    const Ints own = load(counts + at);
    fullest = greater(own, fullest);
    excess += greater(own, splat(max_lanes)) - splat(max_lanes);
  }
  uint32_t each[lanes];
  store(each, fullest);
  Crowding crowding{0, sum_of_lanes(excess)};
  for (const uint32_t count : each)
    crowding.fullest = count > crowding.fullest ? count : crowding.fullest;
  return crowding;
}

/// Copies the rows listed in `order` into columns. A row's successors end with its `last` cell. The
/// slack of `order` must hold valid rows. Lists the rows with far successors; returns their count.
inline size_t gather_sorted(PackedBounds from, const uint32_t* last, const uint32_t* ends,
                            const uint32_t* order, size_t size, const SortedBounds& sorted,
                            uint32_t* far) {
  const auto [to, successors] = sorted;
  size_t count = 0;
  for (size_t at = 0; at < size; at += lanes) {
    const uint32_t* const rows = order + at;
    Floats values[4];
    load_transposed([=](size_t lane) { return from.bounds + rows[lane]; }, values);
    const auto tags = gathered<Ints>([=](size_t lane) { return from.tag + rows[lane]; });
    const Ints after = gathered<Ints>([=](size_t lane) { return ends + last[rows[lane]]; }) -
                       counting_from(at + 1);
    store(to.min_x + at, values[0]);
    store(to.min_y + at, values[1]);
    store(to.max_x + at, values[2]);
    store(to.max_y + at, values[3]);
    store(to.tag + at, tags);
    store(successors + at, after);
    const uint32_t selected = int_bits(splat(near_successors) < after) & first_lanes(size - at);
    store_selected(far + count, counting_from(at), selected);
    count += lane_count(selected);
  }
  return count;
}

}  // namespace
}  // namespace graze::simd
