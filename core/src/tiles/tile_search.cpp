// Searches of a tile grid: a scan of the cells under a box, a row-by-row scan along a path, and
// branch and bound. Each makes one pass for the tiles within their cells, and one for each class of
// overhang.

#include <array>

#include "base/work.hpp"
#include "tiles/tile_grid.hpp"

namespace graze::core {

namespace {

/// One axis of a moving box, for the slab test.
struct AxisMotion {
  double low, high, speed;

  AxisMotion(float box_low, float box_high, float inverse_direction)
      : low(box_low), high(box_high), speed(1 / double{inverse_direction}) {}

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

// As in the kernels, times are padded for the rounding error that grows along the path.
constexpr double later = 1 + double{tolerance::culling};
constexpr double slightly_earlier = 1 - double{tolerance::culling};

double time_of(std::int32_t limit) {
  return limit < 0 ? -forever : double{bit_copy<float>(limit)} * later;
}

}  // namespace

Rect box_around(const simd::Path& path, std::int32_t limit) {
  const double until = time_of(limit);
  const AxisMotion x(path.box.min.x, path.box.max.x, path.inverse_direction.x);
  const AxisMotion y(path.box.min.y, path.box.max.y, path.inverse_direction.y);
  constexpr DoubleRect floats{{-double{largest_float}, -double{largest_float}},
                              {double{largest_float}, double{largest_float}}};
  return PaddedBox({to_float(clamp(Vec{x.lowest(0, until), y.lowest(0, until)}, floats)),
                    to_float(clamp(Vec{x.highest(0, until), y.highest(0, until)}, floats))})
      .box;
}

Rect TileGrid::with_overhang(const Rect& box, Vec2 overhang) const {
  if (!is_shaped()) return box;
  const Vec2 sizes = to_float({std::abs(columns_.step), std::abs(rows_.step)});
  const float most = greater(overhang.x, overhang.y);
  return PaddedBox(grown(box, overhang), moved(sizes, {most, most})).box;
}

Rect TileGrid::bounds() const {
  const Rect cells = rect({{0, columns_.count}, {0, rows_.count}});
  Rect all = with_overhang(cells, {0, 0});
  for (std::size_t i = 0; i < 4 && has_overhang(); ++i)
    all = merged(with_overhang(cells, overhangs_[i]), all);
  return all;
}

bool TileGrid::reaches(std::uint32_t index, const Rect& box) const {
  const Rect own = with_overhang(rect(index), outlines_.overhang(word(index)));
  return all(own.min.x <= box.max.x, box.min.x <= own.max.x, own.min.y <= box.max.y,
             box.min.y <= own.max.y);
}

bool TileGrid::has_overhang_near(const Rect& box) const {
  for (std::size_t i = 0; i < listed_count_; ++i) {
    if (reaches(listed_[i], box)) return true;
  }
  return listed_count_ == 0 && has_overhang();
}

std::uint32_t TileGrid::first_in(const Region& region) const {
  return static_cast<std::uint32_t>(region.rows.begin * columns_.count + region.columns.begin);
}

template <class Body>
void TileGrid::for_each_overhang_pass(std::uint32_t mask, Body body) const {
  for (std::size_t i = 0; i < 4 && has_overhang(); ++i) {
    if (outlines_.class_of(overhangs_[i]) != 0) body(Pass{mask, i + 1, overhangs_[i]});
  }
}

/// Calls `visit(index)` for the pass's tiles in a region, ascending, until `visit` returns false.
template <class Visit>
void TileGrid::for_each_seen(const Region& region, const Pass& pass, Visit visit) const {
  for (std::size_t row = 0; row < region.rows.size; ++row) {
    const auto first = static_cast<std::uint32_t>(first_in(region) + row * columns_.count);
    for (std::uint32_t index = first; index < first + region.columns.size; ++index) {
      if (seen(index, pass.mask, pass.overhang_class) && !visit(index)) return;
    }
  }
}

/// The same for the tiles that may meet a box.
template <class Visit>
void TileGrid::for_each_near(const Rect& box, const Pass& pass, Visit visit) const {
  const auto if_near = [&](std::uint32_t index) {
    return (pass.overhang_class != 0 && !reaches(index, box)) || visit(index);
  };
  if (pass.overhang_class != 0 && listed_count_ != 0) {
    for (const std::uint32_t index : std::span(listed_.data(), listed_count_)) {
      if (seen(index, pass.mask, pass.overhang_class) && !if_near(index)) return;
    }
    return;
  }
  const Rect reach = with_overhang(box, pass.overhang);
  const Region region{columns_.cells_over(double{reach.min.x}, double{reach.max.x}),
                      rows_.cells_over(double{reach.min.y}, double{reach.max.y})};
  work.steps += region.columns.size * region.rows.size / simd::max_lanes;
  for_each_seen(region, pass, if_near);
}

void TileGrid::visit_near(const Rect& box, std::uint32_t mask, simd::Visitor visitor) const {
  const auto scan = [&](const Pass& pass) {
    for_each_near(box, pass, [&](std::uint32_t index) {
      if (static_cast<std::int32_t>(index) > visitor.limit) return false;
      visitor.limit = visitor.visit(visitor.context, index);
      return true;
    });
  };
  scan({mask, 0, {0, 0}});
  for_each_overhang_pass(mask, scan);
}

void TileGrid::scan_rows(const simd::Path& path, const Pass& pass, simd::Visitor& visitor) const {
  const Rect box = with_overhang(path.box, pass.overhang);
  const AxisMotion x(box.min.x, box.max.x, path.inverse_direction.x);
  const AxisMotion y(box.min.y, box.max.y, path.inverse_direction.y);
  double until = time_of(visitor.limit);
  std::uint64_t steps = 0;
  const simd::Range rows = rows_.cells_over(y.lowest(0, until), y.highest(0, until));
  for (std::size_t r = 0; r < rows.size; ++r, ++steps) {
    const std::size_t row = nth(rows, r, (y.speed > 0) == (rows_.step > 0));
    const double from = greater(y.enters(rows_.cell(row)), 0.0) * slightly_earlier;
    if (from > until) break;
    const double to = lesser(y.leaves(rows_.cell(row)) * later, until);
    if (to < from) continue;
    const simd::Range columns = columns_.cells_over(x.lowest(from, to), x.highest(from, to));
    for (std::size_t c = 0; c < columns.size; ++c, ++steps) {
      const std::size_t column = nth(columns, c, (x.speed > 0) == (columns_.step > 0));
      const auto index = static_cast<std::uint32_t>(row * columns_.count + column);
      if (!seen(index, pass.mask, pass.overhang_class)) continue;
      if (x.enters(columns_.cell(column)) > until) break;
      until = time_of(visitor.limit = visitor.visit(visitor.context, index));
      if (until < 0) break;
    }
  }
  work.steps += steps;
}

void TileGrid::visit_along(const simd::Path& path, std::uint32_t mask,
                           simd::Visitor visitor) const {
  scan_rows(path, {mask, 0, {0, 0}}, visitor);
  if (has_overhang()) visit_overhanging(path, mask, visitor);
}

void TileGrid::visit_overhanging(const simd::Path& path, std::uint32_t mask,
                                 simd::Visitor visitor) const {
  for_each_overhang_pass(mask, [&](const Pass& pass) {
    if (visitor.limit < 0) return;
    // Up to this width, reading a row's cells is cheaper than working out which the path reaches.
    constexpr double few_cells = 32;
    const Rect box = box_around(path, visitor.limit);
    if (listed_count_ == 0 && double{box.max.x - box.min.x} > few_cells * std::abs(columns_.step))
      return scan_rows(path, pass, visitor);
    for_each_near(box, pass, [&](std::uint32_t index) {
      return (visitor.limit = visitor.visit(visitor.context, index)) >= 0;
    });
  });
}

void TileGrid::search(std::uint32_t mask, RankedSearch search) const {
  const auto from_root = [&](const Pass& pass) {
    descend({{0, columns_.count}, {0, rows_.count}}, pass, search);
  };
  from_root({mask, 0, {0, 0}});
  for_each_overhang_pass(mask, from_root);
}

void TileGrid::descend(const Region& region, const Pass& pass, RankedSearch& search) const {
  ++work.steps;
  // The tiles that overhang are few, so larger blocks of cells are read for them.
  if (region.columns.size * region.rows.size <= (pass.overhang_class == 0 ? 16U : 256U)) {
    return for_each_seen(region, pass, [&](std::uint32_t index) {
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
    return rank_of(search.least_key(with_overhang(rect(half), pass.overhang), no_index),
                   first_in(half));
  };
  const std::array ranks{least(halves[0]), least(halves[1])};
  const std::size_t better = ranks[1] < ranks[0] ? 1 : 0;
  for (const std::size_t i : {better, 1 - better}) {
    if (ranks[i] < search.limit) descend(halves[i], pass, search);
  }
}

}  // namespace graze::core
