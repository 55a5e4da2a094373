#include "bake/grid.hpp"

#include <algorithm>
#include <span>

namespace graze::baking {

namespace {

constexpr std::size_t max_inner_lines = 1024;

/// How many texels are solid in just one of two rows.
std::int32_t difference(std::span<const Run> a, std::span<const Run> b) {
  std::int32_t total = 0;
  for (const Run& run : a) total += run.end - run.begin;
  for (const Run& run : b) total += run.end - run.begin;
  for (std::size_t i = 0, j = 0; i < a.size() && j < b.size();) {
    total -= 2 * std::max(0, std::min(a[i].end, b[j].end) - std::max(a[i].begin, b[j].begin));
    ++(a[i].end < b[j].end ? i : j);
  }
  return total;
}

/// `outline[i]` is the length of the outline on line `first + i`. Keeps the first and last lines,
/// and the inner lines with some outline. If those are too many, keeps the longest of each group.
std::vector<std::int32_t> choose_lines(const std::vector<std::int32_t>& outline,
                                       std::int32_t first) {
  std::vector<std::size_t> inner;
  for (std::size_t i = 1; i + 1 < outline.size(); ++i) {
    if (outline[i] > 0) inner.push_back(i);
  }
  const std::size_t group = (inner.size() + max_inner_lines - 1) / max_inner_lines;
  std::vector<std::int32_t> lines{first};
  for (std::size_t start = 0; start < inner.size(); start += group) {
    std::size_t longest = inner[start];
    for (std::size_t i = start; i < std::min(start + group, inner.size()); ++i) {
      if (outline[inner[i]] > outline[longest]) longest = inner[i];
    }
    lines.push_back(first + static_cast<std::int32_t>(longest));
  }
  lines.push_back(first + static_cast<std::int32_t>(outline.size()) - 1);
  return lines;
}

std::array<std::vector<std::int32_t>, 2> lines_of(const Mask& mask) {
  const Box& bounds = mask.bounds();
  std::vector<std::int32_t> vertical(static_cast<std::size_t>(extent(bounds, 0)) + 1);
  std::vector<std::int32_t> horizontal;
  std::span<const Run> above;
  for (std::int32_t y = bounds.min[1]; y < bounds.max[1]; ++y) {
    for (const Run& run : mask.row(y)) {
      ++vertical[static_cast<std::size_t>(run.begin - bounds.min[0])];
      ++vertical[static_cast<std::size_t>(run.end - bounds.min[0])];
    }
    horizontal.push_back(difference(above, mask.row(y)));
    above = mask.row(y);
  }
  horizontal.push_back(difference(above, {}));
  return {choose_lines(vertical, bounds.min[0]), choose_lines(horizontal, bounds.min[1])};
}

/// The largest n for which `is_clear(n)`, given that it holds for 0 and not for `limit`. Most
/// boxes are tight or nearly so, hence the search gallops up from 0.
template <class IsClear>
std::int32_t clear_margin(std::int32_t limit, IsClear is_clear) {
  std::int32_t low = 0;
  std::int32_t high = 1;
  while (high < limit && is_clear(high)) {
    low = high;
    high *= 2;
  }
  high = std::min(high, limit);
  while (high - low > 1) {
    const std::int32_t middle = (low + high) / 2;
    (is_clear(middle) ? low : high) = middle;
  }
  return low;
}

}  // namespace

Grid::Grid(const Mask& mask) : lines_(lines_of(mask)) {
  const std::vector<std::int32_t>& xs = lines_[0];
  const std::vector<std::int32_t>& ys = lines_[1];
  whole_.max = {static_cast<std::int32_t>(xs.size()) - 1, static_cast<std::int32_t>(ys.size()) - 1};

  std::vector<std::size_t> column_of;
  for (std::size_t i = 0; i + 1 < xs.size(); ++i) {
    column_of.insert(column_of.end(), static_cast<std::size_t>(xs[i + 1] - xs[i]), i);
  }
  sums_.resize(xs.size() * ys.size());
  std::vector<std::int32_t> runs_opened;
  for (std::size_t row = 1; row < ys.size(); ++row) {
    runs_opened.assign(xs.size(), 0);
    for (std::int32_t y = ys[row - 1]; y < ys[row]; ++y) {
      for (const Run& run : mask.row(y)) {
        ++runs_opened[column_of[static_cast<std::size_t>(run.begin - xs[0])]];
        --runs_opened[column_of[static_cast<std::size_t>(run.end - 1 - xs[0])] + 1];
      }
    }
    std::int32_t open = 0;
    std::int32_t solid_cells = 0;
    for (std::size_t column = 1; column < xs.size(); ++column) {
      open += runs_opened[column - 1];
      if (open > 0) {
        ++solid_cells;
        floor_ += std::int64_t{xs[column] - xs[column - 1]} * (ys[row] - ys[row - 1]);
      }
      sums_[row * xs.size() + column] = sums_[(row - 1) * xs.size() + column] + solid_cells;
    }
  }
}

Box Grid::shrunk(Box box) const {
  if (is_empty(box) || count(box) == 0) return no_box;
  auto& low = box.min;
  auto& high = box.max;
  low[0] += clear_margin(extent(box, 0), [&](std::int32_t n) {
    return count({low, {low[0] + n, high[1]}}) == 0;
  });
  high[0] -= clear_margin(extent(box, 0), [&](std::int32_t n) {
    return count({{high[0] - n, low[1]}, high}) == 0;
  });
  low[1] += clear_margin(extent(box, 1), [&](std::int32_t n) {
    return count({low, {high[0], low[1] + n}}) == 0;
  });
  high[1] -= clear_margin(extent(box, 1), [&](std::int32_t n) {
    return count({{low[0], high[1] - n}, high}) == 0;
  });
  return box;
}

}  // namespace graze::baking
