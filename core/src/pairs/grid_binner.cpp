#include "pairs/grid_binner.hpp"

#include <cassert>

namespace graze::core {

void GridBinner::provide_room(std::size_t entries, std::size_t cells) {
  for (auto* column : {&first_, &last_, &crossing_, &more_}) {
    provide(*column, entries + simd::max_lanes + 1);
  }
  buckets_.provide_buckets(cells);
}

/// Copies each queued row `step` cells further on, and queues the copy if it reaches further still.
/// The queue avoids an unpredictable loop per row. Returns the new size, or `most + 1` on overflow.
std::size_t GridBinner::copy(simd::PackedBounds packed, std::size_t size, std::size_t crossing,
                             std::uint32_t step, std::uint32_t flag, std::size_t most) {
  std::uint32_t* const first = first_.data();
  std::uint32_t* const last = last_.data();
  std::uint32_t* const queue = crossing_.data();
  std::uint32_t* const more = more_.data();
  for (std::size_t at = 0; at < crossing; ++at, ++size) {
    if (size >= most) return most + 1;
    const std::uint32_t row = queue[at];
    const std::uint32_t left = more[row] - 1;
    packed.bounds[size] = packed.bounds[row];
    packed.tag[size] = packed.tag[row] | flag;
    first[size] = first[row] + step;
    last[size] = last[row] + step;
    more[size] = left;
    queue[crossing] = static_cast<std::uint32_t>(size);
    crossing += left != 0 ? 1 : 0;
  }
  return size;
}

std::optional<GridBinner::Binned> GridBinner::bin(Kernels kernel, Bound bound,
                                                  simd::PackedBounds packed, std::size_t size,
                                                  const simd::Grid& grid, std::size_t most) {
  assert(size <= most);
  const std::size_t cells = std::size_t{grid.strips.cells} * grid.along.cells;
  provide_room(most, cells);
  std::uint32_t* const first = first_.data();
  const std::size_t crossing = kernel.pairs().place(
      bound, packed.bounds, size, grid, {first, last_.data(), crossing_.data(), more_.data()});
  size = copy(packed, size, crossing, grid.along.cells, simd::copy_flags[grid.axis], most);
  if (size > most) return std::nullopt;
  return Binned{size, buckets_.count(kernel, size, cells, [=](std::size_t i) { return first[i]; })};
}

/// Random reads cost less than random writes, so only the row numbers are scattered.
const std::uint32_t* GridBinner::sort_rows(std::size_t entries) {
  std::uint32_t* const order = crossing_.data();
  buckets_.scatter(
      entries, [first = first_.data()](std::size_t i) { return first[i]; },
      [order](std::size_t i, std::size_t place) { order[place] = static_cast<std::uint32_t>(i); });
  std::fill_n(order + entries, simd::max_lanes, 0);
  return order;
}

void GridBinner::write(simd::PackedBounds from, std::size_t entries, simd::PackedBounds to) {
  const std::uint32_t* const order = sort_rows(entries);
  for (std::size_t place = 0; place < entries; ++place) {
    const std::size_t row = order[place];
    to.bounds[place] = from.bounds[row];
    to.tag[place] = from.tag[row];
  }
}

GridBinner::Sorted GridBinner::write(Kernels kernel, simd::PackedBounds from, std::size_t entries,
                                     simd::BoxColumns to) {
  const std::uint32_t* const order = sort_rows(entries);
  const simd::SortedBounds sorted{to, first_.data()};
  const std::size_t far = kernel.pairs().gather_sorted(from, last_.data(), ends(), order, entries,
                                                       sorted, more_.data());
  return {sorted, {more_.data(), far}};
}

}  // namespace graze::core
