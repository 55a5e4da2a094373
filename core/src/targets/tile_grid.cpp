#include "targets/tile_grid.hpp"

#include <cmath>
#include <cstring>
#include <graze/views.hpp>
#include <string>

#include "batch/visitor.hpp"
#include "internals.hpp"
#include "misuse.hpp"
#include "reference/rules.hpp"

namespace graze {

using namespace reference;

namespace {

template <class Cell>
std::uint32_t read_cell(const void* cells, std::size_t index) {
  Cell value = 0;
  std::memcpy(&value, static_cast<const char*>(cells) + index * sizeof value, sizeof value);
  return value;
}

/// One axis of a path.
struct Motion {
  double low, high, speed;

  Motion(float box_low, float box_high, float inverse)
      : low(box_low), high(box_high), speed(1 / double{inverse}) {}

  double enters(simd::Interval cell) const {
    return (speed > 0 ? double{cell.low} - high : double{cell.high} - low) / speed;
  }
  double leaves(simd::Interval cell) const {
    return (speed > 0 ? double{cell.high} - low : double{cell.low} - high) / speed;
  }
  double lowest(double from, double until) const {
    return low + speed * (speed > 0 ? from : until);
  }
  double highest(double from, double until) const {
    return high + speed * (speed > 0 ? until : from);
  }
};

/// The `i`th cell of a range, counted from either end.
std::size_t nth(simd::Range range, std::size_t i, bool ascending) {
  return range.begin + (ascending ? i : range.size - 1 - i);
}

}  // namespace

TileGrid::TileGrid(const TileView& tiles) : tiles_(tiles) {
  require_index("the number of tiles", size(), max_shapes + 1);
  if (size() != 0 && (tiles.columns == 0 || size() % tiles.columns != 0)) {
    misuse("a TileView's " + std::to_string(size()) + " cells are not whole rows of " +
           std::to_string(tiles.columns) + " columns");
  }
  if (!finite(tiles.origin)) misuse("TileView::origin is not finite");
  if (!finite(tiles.tile_size) || tiles.tile_size.x == 0 || tiles.tile_size.y == 0) {
    misuse("TileView::tile_size is zero or not finite");
  }
  columns_ = {double{tiles.origin.x}, double{tiles.tile_size.x}, size() == 0 ? 0 : tiles.columns};
  rows_ = {double{tiles.origin.y}, double{tiles.tile_size.y},
           size() == 0 ? 0 : size() / tiles.columns};
}

simd::Interval TileGrid::Ruler::cell(std::size_t i) const {
  const auto start = static_cast<float>(origin + step * static_cast<double>(i));
  const auto end = static_cast<float>(origin + step * static_cast<double>(i + 1));
  return step > 0 ? simd::Interval{start, end} : simd::Interval{end, start};
}

simd::Range TileGrid::Ruler::cells_over(double low, double high) const {
  // Edges are rounded to float, so they may lie this far from their exact place.
  const auto margin = [&](double edge) {
    return lesser(std::abs(edge), 0x1p128) * 0x1p-22 + std::abs(origin) * 0x1p-50 + 0x1p-149;
  };
  const double from = (low - margin(low) - origin) / step;
  const double to = (high + margin(high) - origin) / step;
  const auto index = [&](double place) {
    return static_cast<std::size_t>(clamp(place, 0.0, static_cast<double>(count)));
  };
  const std::size_t begin = index(lesser(from, to));
  return {begin, index(greater(from, to) + 1) - begin};
}

Rect TileGrid::rect(std::size_t index) const {
  const simd::Interval x = columns_.cell(index % columns_.count);
  const simd::Interval y = rows_.cell(index / columns_.count);
  return {{x.low, y.low}, {x.high, y.high}};
}

bool TileGrid::seen(std::size_t index, std::uint32_t mask) const {
  const void* cells = Internals::data(tiles_.cells);
  const std::size_t bytes = Internals::cell_bytes(tiles_.cells);
  const std::uint32_t value = bytes == 1   ? read_cell<std::uint8_t>(cells, index)
                              : bytes == 2 ? read_cell<std::uint16_t>(cells, index)
                                           : read_cell<std::uint32_t>(cells, index);
  if (tiles_.layers.empty()) return value != 0 && mask != 0;
  return value < tiles_.layers.size() && (tiles_.layers[value] & mask) != 0;
}

void TileGrid::visit_near(const simd::Box& box, std::uint32_t mask, simd::Visitor visitor) const {
  const simd::Range columns = columns_.cells_over(double{box.min_x}, double{box.max_x});
  const simd::Range rows = rows_.cells_over(double{box.min_y}, double{box.max_y});
  for (std::size_t row = rows.begin; row < rows.begin + rows.size; ++row) {
    for (std::size_t i = 0; i < columns.size; ++i) {
      const auto index = static_cast<std::uint32_t>(row * columns_.count + columns.begin + i);
      if (seen(index, mask) && visitor.visit(visitor.context, index) < 0) return;
    }
  }
}

void TileGrid::visit_along(const simd::Path& path, std::uint32_t mask,
                           simd::Visitor visitor) const {
  const Motion x(path.box.min_x, path.box.max_x, path.inverse_x);
  const Motion y(path.box.min_y, path.box.max_y, path.inverse_y);
  double until = as_float(visitor.limit);
  const simd::Range rows = rows_.cells_over(y.lowest(0, until), y.highest(0, until));
  for (std::size_t r = 0; r < rows.size; ++r) {
    const std::size_t row = nth(rows, r, (y.speed > 0) == (rows_.step > 0));
    const double from = greater(y.enters(rows_.cell(row)), 0.0);
    if (from > until) return;
    const double to = lesser(y.leaves(rows_.cell(row)), until);
    if (to < from) continue;
    const simd::Range columns = columns_.cells_over(x.lowest(from, to), x.highest(from, to));
    for (std::size_t c = 0; c < columns.size; ++c) {
      const std::size_t column = nth(columns, c, (x.speed > 0) == (columns_.step > 0));
      if (x.enters(columns_.cell(column)) > until) break;
      const auto index = static_cast<std::uint32_t>(row * columns_.count + column);
      if (seen(index, mask)) until = as_float(visitor.visit(visitor.context, index));
    }
  }
}

Rect tile_rect(const TileView& tiles, std::size_t index) {
  const TileGrid grid(tiles);
  require_index("the index of a tile", index, grid.size());
  return grid.rect(index);
}

}  // namespace graze
