#include "broad/cell_lookup.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "base/boxes.hpp"
#include "base/work.hpp"
#include "broad/sample.hpp"

namespace graze::core {

namespace {

constexpr std::size_t batch = 512;

/// An upper bound on the boxes' width and height, despite rounding.
std::array<float, 2> largest_size(const simd::Kernels& kernel, const BoxSource& source) {
  std::array<float, 2> most{};
  for_each_box_chunk<batch>(
      source, [&](simd::BoxColumns boxes, std::size_t size, simd::Range /*range*/) {
        most = {greater(kernel.widest(boxes.min_x, boxes.max_x, size), most[0]),
                greater(kernel.widest(boxes.min_y, boxes.max_y, size), most[1])};
        return true;
      });
  return {most[0] * (1 + tolerance::edge), most[1] * (1 + tolerance::edge)};
}

}  // namespace

bool CellLookup::suits(const PairSearch& search) {
  return std::max(search.a.size, search.b.size) >= 3 * std::min(search.a.size, search.b.size) + 64;
}

template <class Body>
void CellLookup::for_each_cell(std::size_t box, Body body) const {
  const std::size_t left = first_cell_[0][box];
  const std::size_t right = last_cell_[0][box];
  const std::size_t columns = axes_[0].cells;
  for (std::size_t y = first_cell_[1][box], last = last_cell_[1][box]; y <= last; ++y) {
    for (std::size_t x = left; x <= right; ++x) body(y * columns + x);
  }
}

bool CellLookup::file(const simd::Kernels& kernel, const BoxSource& few, const BoxSource& many) {
  const simd::BoxColumns boxes = boxes_.provide_rows(few.size);
  const std::size_t size = few.load({0, few.size}, 0, boxes);
  const std::array<float, 2> growth = largest_size(kernel, many);
  if (size == 0 || !finite({growth[0], growth[1]})) return false;

  // Cells are about square, a little fewer than the boxes, and no smaller than a grown box.
  const std::size_t most_cells =
      std::min<std::size_t>(few.size / 2 + many.size / 32 + 1, 1U << 24U);
  std::array<double, 2> extent{};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    simd::Interval range = sampled_range(transposed(boxes, axis == 1).min_x, size);
    if (!(range.low < range.high)) range = {0, 0};
    axes_[axis].range = range;
    extent[axis] = double{range.high} - double{range.low} + double{tolerance::least_extent};
  }
  auto room = static_cast<double>(most_cells);
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const simd::BoxColumns along = transposed(boxes, axis == 1);
    const double side =
        mean_width(along, size) + double{growth[axis]} + double{tolerance::least_extent};
    const double square = axis == 0 ? std::sqrt(room * extent[0] / extent[1]) : room;
    GridAxis& grid = axes_[axis];
    grid.cells = static_cast<std::uint32_t>(clamp(lesser(square, extent[axis] / side), 1.0, room));
    room /= grid.cells;

    provide(grown_, few.size + simd::max_lanes);
    provide(first_cell_[axis], few.size + simd::max_lanes);
    provide(last_cell_[axis], few.size + simd::max_lanes);
    for (std::size_t i = 0; i < size; ++i) grown_[i] = along.min_x[i] - growth[axis];
    kernel.bucket_keys(grown_.data(), size, grid.range, grid.cells, first_cell_[axis].data());
    kernel.bucket_keys(along.max_x, size, grid.range, grid.cells, last_cell_[axis].data());
  }

  std::uint64_t entries = 0;
  for (std::size_t i = 0; i < size; ++i) {
    entries += std::uint64_t{last_cell_[0][i] - first_cell_[0][i] + 1} *
               (last_cell_[1][i] - first_cell_[1][i] + 1);
  }
  const std::size_t most_entries = many.size + 4 * few.size;
  if (entries > most_entries) return false;
  filed_ = filed_store_.provide_rows(most_entries);

  // Counting one place further on leaves each cell's start in place once the cells are filled.
  const std::size_t cells = std::size_t{axes_[0].cells} * axes_[1].cells;
  assert(cells <= most_cells);
  provide(starts_, most_cells + 2);
  std::fill_n(starts_.begin(), cells + 1, 0);
  std::uint32_t* const next = starts_.data() + 1;
  for (std::size_t i = 0; i < size; ++i) for_each_cell(i, [&](std::size_t cell) { ++next[cell]; });
  counts_to_starts(next, cells);
  const simd::BoxColumns to = filed_;
  for (std::uint32_t i = 0; i < size; ++i) {
    for_each_cell(i, [&](std::size_t cell) { to.tag[next[cell]++] = i; });
  }
  for (std::size_t row = 0; row < entries; ++row) {
    const std::uint32_t i = to.tag[row];
    to.min_x[row] = boxes.min_x[i];
    to.min_y[row] = boxes.min_y[i];
    to.max_x[row] = boxes.max_x[i];
    to.max_y[row] = boxes.max_y[i];
    to.tag[row] = boxes.tag[i];
  }
  return true;
}

Outcome CellLookup::run(const PairSearch& search) {
  const simd::Kernels& kernel = search.kernel;
  const bool a_probes = search.a.size > search.b.size;
  const BoxSource& many = a_probes ? search.a : search.b;
  const BoxSource& few = a_probes ? search.b : search.a;
  if (few.size == 0) return Outcome::complete;
  if (!file(kernel, few, many)) return Outcome::gave_up;

  const std::size_t capacity = few.size + candidate_batch + simd::max_lanes;
  provide(candidates_, 2 * capacity);
  const simd::Candidates found{candidates_.data(), candidates_.data() + capacity};
  const simd::Candidates ordered = a_probes ? found : simd::Candidates{found.b, found.a};
  Outcome outcome = Outcome::complete;
  std::uint64_t wasted = 0;
  std::array<std::uint32_t, batch + simd::max_lanes> cell_of;
  std::array<std::uint32_t, batch + simd::max_lanes> row_of;
  for_each_box_chunk<batch>(
      many, [&](simd::BoxColumns probes, std::size_t size, simd::Range range) {
        kernel.bucket_keys(probes.min_x, size, axes_[0].range, axes_[0].cells, cell_of.data());
        kernel.bucket_keys(probes.min_y, size, axes_[1].range, axes_[1].cells, row_of.data());
        for (std::size_t i = 0; i < size; ++i) cell_of[i] += row_of[i] * axes_[0].cells;

        const simd::CellProbes cells{probes, cell_of.data(), filed_, starts_.data()};
        for (std::size_t next = 0; next < size && outcome == Outcome::complete;) {
          // Strips are the next strategy, and they cost about a quarter of what the tree does.
          const std::size_t budget =
              search.sink.budget(wasted, (range.begin + size) / 4, many.size / 8 + 1);
          const simd::Progress done = search.sink.probe_cells(
              a_probes, cells, {next, 0, 0}, {size, candidate_batch, budget}, found);
          assert(done.found + simd::max_lanes <= capacity);
          next = done.next;
          wasted += done.work;
          if (budget == 0) outcome = Outcome::gave_up;
          if (!search.sink.take(ordered, done.found)) outcome = Outcome::stopped_by_sink;
        }
        return outcome == Outcome::complete;
      });
  work.steps += many.size + wasted;
  return outcome;
}

}  // namespace graze::core
