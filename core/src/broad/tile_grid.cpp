#include "broad/tile_grid.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <graze/views.hpp>
#include <string>

#include "base/boxes.hpp"
#include "base/internals.hpp"
#include "base/misuse.hpp"
#include "base/work.hpp"

namespace graze::core {

namespace {

/// One axis of a path.
struct Motion {
  double low, high, speed;

  Motion(float box_low, float box_high, float slowness)
      : low(box_low), high(box_high), speed(1 / double{slowness}) {}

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

simd::TileCellsData cells_of(const TileView& tiles) {
  static constexpr std::array<std::uint32_t, 2> all_but_0{0, all_layers};
  const bool plain = tiles.layers.empty();
  const std::span<const std::uint32_t> layers = plain ? all_but_0 : tiles.layers;
  const auto last =
      static_cast<std::uint32_t>(std::min<std::size_t>(layers.size() - 1, UINT32_MAX));
  return {Internals::data(tiles.cells),
          static_cast<std::uint32_t>(Internals::cell_bytes(tiles.cells)),
          plain,
          UINT32_MAX,
          plain ? UINT32_MAX : last,
          layers.data(),
          last,
          all_layers};
}

}  // namespace

TileGrid::TileGrid(const TileView& tiles, const Extras& extras) : TileGrid(tiles) {
  shaped_ = extras.shaped;
  overhang_ = extras.overhang;
  if (cells_.bytes < 4 && !Internals::is_signed(tiles.cells)) return;
  const std::uint32_t minus_1 = (UINT32_MAX >> (32 - 8 * cells_.bytes)) & ~extras.flags;
  cells_.plain = false;
  cells_.value_bits = minus_1;
  cells_.last_value = std::min(cells_.last_value, minus_1 - 1);
}

TileGrid::TileGrid(const TileView& tiles) : size_(tiles.cells.size()), cells_(cells_of(tiles)) {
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

simd::Range TileGrid::GridAxis::cells_over(double low, double high) const {
  // Edges are rounded to float, so they may lie this far from their exact place.
  const auto margin = [&](double edge) {
    return lesser(std::abs(edge), double{largest_float}) * double{tolerance::edge} +
           std::abs(origin) * tolerance::in_double + double{tolerance::least_float};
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
  assert(index < size());
  // Dividing 32 bits is several times as fast.
  const auto own = static_cast<std::uint32_t>(index);
  const auto columns = static_cast<std::uint32_t>(columns_.count);
  return rect(own % columns, own / columns);
}

simd::TileCellsData TileGrid::cells(std::uint32_t mask) const {
  simd::TileCellsData seen = cells_;
  seen.mask = mask;
  return seen;
}

Rect TileGrid::with_overhang(const Rect& box) const {
  if (!shaped_) return box;
  const Vec2 sizes = narrow({std::abs(columns_.step), std::abs(rows_.step)});
  return PaddedBox(grown(box, {overhang_, overhang_}), moved(sizes, {overhang_, overhang_})).box;
}

std::uint32_t TileGrid::first_in(const Region& region) const {
  return static_cast<std::uint32_t>(region.rows.begin * columns_.count + region.columns.begin);
}

/// Calls `visit(index)`, ascending, until it returns false.
template <class Visit>
void TileGrid::for_each_seen(const Region& region, std::uint32_t mask, Visit visit) const {
  for (std::size_t row = 0; row < region.rows.size; ++row) {
    const auto first = static_cast<std::uint32_t>(first_in(region) + row * columns_.count);
    for (std::uint32_t index = first; index < first + region.columns.size; ++index) {
      if (seen(index, mask) && !visit(index)) return;
    }
  }
}

void TileGrid::visit_near(const Rect& given, std::uint32_t mask, simd::Visitor visitor) const {
  const Rect box = with_overhang(given);
  const Region region{columns_.cells_over(double{box.min.x}, double{box.max.x}),
                      rows_.cells_over(double{box.min.y}, double{box.max.y})};
  for_each_seen(region, mask,
                [&](std::uint32_t index) { return visitor.visit(visitor.context, index) >= 0; });
}

void TileGrid::visit_along(const simd::Path& path, std::uint32_t mask,
                           simd::Visitor visitor) const {
  // As in the kernels, times allow for the rounding that grows along the way.
  constexpr double later = 1 + double{tolerance::culling};
  constexpr double earlier = 1 - double{tolerance::culling};
  const auto time_of = [](std::int32_t limit) {
    return limit < 0 ? -forever : double{bit_copy<float>(limit)} * later;
  };
  const Rect box = with_overhang(path.box);
  const Motion x(box.min.x, box.max.x, path.slowness.x);
  const Motion y(box.min.y, box.max.y, path.slowness.y);
  double until = time_of(visitor.limit);
  std::uint64_t steps = 0;
  const simd::Range rows = rows_.cells_over(y.lowest(0, until), y.highest(0, until));
  for (std::size_t r = 0; r < rows.size; ++r, ++steps) {
    const std::size_t row = nth(rows, r, (y.speed > 0) == (rows_.step > 0));
    const double from = greater(y.enters(rows_.cell(row)), 0.0) * earlier;
    if (from > until) break;
    const double to = lesser(y.leaves(rows_.cell(row)) * later, until);
    if (to < from) continue;
    const simd::Range columns = columns_.cells_over(x.lowest(from, to), x.highest(from, to));
    for (std::size_t c = 0; c < columns.size; ++c, ++steps) {
      const std::size_t column = nth(columns, c, (x.speed > 0) == (columns_.step > 0));
      if (x.enters(columns_.cell(column)) > until) break;
      const auto index = static_cast<std::uint32_t>(row * columns_.count + column);
      if (!seen(index, mask)) continue;
      until = time_of(visitor.visit(visitor.context, index));
      if (until < 0) break;
    }
  }
  work.steps += steps;
}

void TileGrid::search(std::uint32_t mask, RankedSearch search) const {
  descend({{0, columns_.count}, {0, rows_.count}}, mask, search);
}

void TileGrid::descend(const Region& region, std::uint32_t mask, RankedSearch& search) const {
  ++work.steps;
  if (region.columns.size * region.rows.size <= simd::max_lanes) {
    return for_each_seen(region, mask, [&](std::uint32_t index) {
      search.limit = search.visit(index);
      return true;
    });
  }
  const auto side = region.columns.size > region.rows.size ? &Region::columns : &Region::rows;
  std::array halves{region, region};
  (halves[0].*side).size /= 2;
  (halves[1].*side).begin += (halves[0].*side).size;
  (halves[1].*side).size -= (halves[0].*side).size;
  const auto least = [&](const Region& half) {
    return rank_of(search.least_key(with_overhang(rect(half)), no_index), first_in(half));
  };
  const std::array ranks{least(halves[0]), least(halves[1])};
  const std::size_t better = ranks[1] < ranks[0] ? 1 : 0;
  for (const std::size_t i : {better, 1 - better}) {
    if (ranks[i] < search.limit) descend(halves[i], mask, search);
  }
}

}  // namespace graze::core

graze::Rect graze::tile_rect(const TileView& tiles, std::size_t index) {
  const core::TileGrid grid(tiles);
  core::require_index("the index of a tile", index, grid.size());
  return grid.rect(index);
}
