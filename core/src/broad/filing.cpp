#include "broad/filing.hpp"

#include <cassert>

namespace graze::core {

void Filing::provide_room(std::size_t entries, std::size_t cells) {
  for (auto* column : {&first_, &last_, &crossing_, &more_}) {
    provide(*column, entries + simd::max_lanes + 1);
  }
  buckets_.provide_buckets(cells);
}

/// Gives each crossing row a copy `step` cells on, which joins the queue if it crosses too. That
/// spares a loop per row, whose length could not be predicted. Returns the new size, or more than
/// `most`.
std::size_t Filing::copy(simd::Records records, std::size_t size, std::size_t crossing,
                         std::uint32_t step, std::uint32_t flag, std::size_t most) {
  std::uint32_t* const first = first_.data();
  std::uint32_t* const last = last_.data();
  std::uint32_t* const queue = crossing_.data();
  std::uint32_t* const more = more_.data();
  for (std::size_t at = 0; at < crossing; ++at, ++size) {
    if (size >= most) return most + 1;
    const std::uint32_t row = queue[at];
    const std::uint32_t left = more[row] - 1;
    records.bounds[size] = records.bounds[row];
    records.tag[size] = records.tag[row] | flag;
    first[size] = first[row] + step;
    last[size] = last[row] + step;
    more[size] = left;
    queue[crossing] = static_cast<std::uint32_t>(size);
    crossing += left != 0 ? 1 : 0;
  }
  return size;
}

std::optional<Filing::Filed> Filing::file(const simd::Kernels& kernel, Bound bound,
                                          simd::Records records, std::size_t size,
                                          const simd::Grid& grid, Copies copies, std::size_t most) {
  assert(size <= most);
  const std::size_t cells = std::size_t{grid.strips.cells} * grid.along.cells;
  provide_room(most, cells);
  std::uint32_t* const first = first_.data();
  std::size_t crossing = kernel.place(bound, records.bounds, size, grid,
                                      {first, last_.data(), crossing_.data(), more_.data()});
  const std::uint32_t flag = copies == Copies::per_strip ? simd::copy_flags[grid.axis] : 0;
  size = copy(records, size, crossing, grid.along.cells, flag, most);
  if (copies == Copies::per_cell && size <= most) {
    crossing = 0;
    for (std::uint32_t row = 0; row < size; ++row) {
      const std::uint32_t more = more_[row] = last_[row] - first[row];
      crossing_[crossing] = row;
      crossing += more != 0 ? 1 : 0;
    }
    size = copy(records, size, crossing, 1, 0, most);
  }
  if (size > most) return std::nullopt;
  return Filed{size, buckets_.count(kernel, size, cells, [=](std::size_t i) { return first[i]; })};
}

/// Random reads cost less than random writes, so only the row numbers are scattered.
const std::uint32_t* Filing::sort_rows(std::size_t entries) {
  std::uint32_t* const order = crossing_.data();
  buckets_.scatter(
      entries, [first = first_.data()](std::size_t i) { return first[i]; },
      [order](std::size_t i, std::size_t place) { order[place] = static_cast<std::uint32_t>(i); });
  std::fill_n(order + entries, simd::max_lanes, 0);
  return order;
}

void Filing::write(simd::Records from, std::size_t entries, simd::Records to) {
  const std::uint32_t* const order = sort_rows(entries);
  for (std::size_t place = 0; place < entries; ++place) {
    const std::size_t row = order[place];
    to.bounds[place] = from.bounds[row];
    to.tag[place] = from.tag[row];
  }
}

Filing::Sorted Filing::write(const simd::Kernels& kernel, simd::Records from, std::size_t entries,
                             simd::BoxColumns to) {
  const std::uint32_t* const order = sort_rows(entries);
  const simd::SortedBounds sorted{to, first_.data()};
  const std::size_t far =
      kernel.gather_sorted(from, last_.data(), ends(), order, entries, sorted, more_.data());
  return {sorted, {more_.data(), far}};
}

}  // namespace graze::core
