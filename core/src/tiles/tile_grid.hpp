#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <graze/tile_map.hpp>

#include "base/internals.hpp"
#include "search/rank.hpp"
#include "shapes/generic_shape.hpp"
#include "simd/data/search.hpp"
#include "simd/data/tiles.hpp"
#include "tiles/tile_outlines.hpp"

namespace graze::core {

/// Checked tiles: a uniform grid that lists those near a box or along a path. The game may change
/// any cell between calls, so a tile that overhangs is found by reading the cells that it could
/// stick out of.
class TileGrid {
 public:
  struct TileAxis {
    double origin, step;
    std::size_t count;

    /// The extent of cell `i`, as the floats that it shares with its neighbours.
    simd::Interval cell(std::size_t i) const { return extent({i, 1}); }
    simd::Interval extent(simd::Range cells) const {
      const auto edge = [this](std::size_t i) {
        return static_cast<float>(origin + step * static_cast<std::int32_t>(i));
      };
      const float start = edge(cells.begin);
      const float end = edge(cells.begin + cells.size);
      return step > 0 ? simd::Interval{start, end} : simd::Interval{end, start};
    }
    /// The cells that may meet [low, high].
    simd::Range cells_over(double low, double high) const;
  };

  explicit TileGrid(const TileView& tiles);
  /// The map must outlive this object.
  explicit TileGrid(const TileMap& map);

  /// Readies the grid for this many searches. For enough of them, it pays to read every cell once
  /// and list the few tiles that overhang.
  void expect(std::size_t searches);

  std::size_t size() const { return size_; }
  const TileOutlines& outlines() const { return outlines_; }
  bool is_shaped() const { return !outlines_.empty(); }
  /// Whether any tile may stick out of its cell, and whether one that does may meet a box.
  bool has_overhang() const { return overhanging_count_ != 0; }
  bool has_overhang_near(const Rect& box) const;
  Rect rect(std::size_t index) const;
  Rect rect(std::size_t column, std::size_t row) const { return rect({{column, 1}, {row, 1}}); }
  /// Contains the shapes of all the tiles.
  Rect bounds() const;
  const TileAxis& axis(std::size_t which) const { return which == 0 ? columns_ : rows_; }

  std::uint32_t word(std::size_t index) const {
    const auto read = [&](auto cell) -> std::uint32_t {
      std::memcpy(&cell, static_cast<const char*>(cells_.first) + index * sizeof cell, sizeof cell);
      return cell;
    };
    return cells_.bytes == 1   ? read(std::uint8_t{})
           : cells_.bytes == 2 ? read(std::uint16_t{})
                               : read(std::uint32_t{});
  }
  /// The layer bits of a cell that holds `own`.
  std::uint32_t layers_of(std::uint32_t own) const {
    const std::uint32_t value = own & cells_.value_bits;
    return value <= cells_.last_value ? cells_.layers[lesser(value, cells_.last_place)] : 0;
  }
  /// Whether the cell has a tile with a layer in `mask`, whose overhang is of this class.
  bool seen(std::size_t index, std::uint32_t mask, std::size_t overhang_class = 0) const {
    const std::uint32_t own = word(index);
    const std::uint32_t value = own & cells_.value_bits;
    const bool may_overhang = value - first_overhanging_ < overhanging_count_;
    return (may_overhang ? outlines_.class_of(outlines_.overhang(own)) : 0) == overhang_class &&
           (layers_of(own) & mask) != 0;
  }
  simd::TileArray cells(std::uint32_t mask) const;

  /// Calls `body` with the cell's shape, as a `Rect` or a `GenericShape`.
  template <class Body>
  auto with_shape(std::size_t index, Body body) const {
    if (is_shaped() && outlines_.has_outline(word(index)))
      return body(GenericShape(outlines_.placed(word(index), rect(index))));
    return body(rect(index));
  }

  // The searches visit only tiles with a layer in `mask`, and pass each tile's index.

  /// Visits the tiles that may overlap the box, and whose index is at most `visitor.limit`. Without
  /// overhang they come by ascending index.
  void visit_near(const Rect& box, std::uint32_t mask, simd::Visitor visitor) const;
  /// Visits the tiles that the path may reach by the time `visitor.limit`.
  void visit_along(const simd::Path& path, std::uint32_t mask, simd::Visitor visitor) const;
  /// The same, for only the tiles that overhang.
  void visit_overhanging(const simd::Path& path, std::uint32_t mask, simd::Visitor visitor) const;
  /// Branch and bound, halving the grid recursively like an implicit k-d tree.
  void search(std::uint32_t mask, RankedSearch search) const;

 private:
  struct Region {
    simd::Range columns, rows;
  };
  /// What one pass over the cells looks for.
  struct Pass {
    std::uint32_t mask;
    std::size_t overhang_class;
    Vec2 overhang;
  };

  Rect rect(const Region& region) const {
    const simd::Interval x = columns_.extent(region.columns);
    const simd::Interval y = rows_.extent(region.rows);
    return {{x.low, y.low}, {x.high, y.high}};
  }
  /// Grows `box` to contain its cells' outlines, and the cells of any outline that it overlaps.
  Rect with_overhang(const Rect& box, Vec2 overhang) const;
  /// Whether the shape of one cell may meet a box.
  bool reaches(std::uint32_t index, const Rect& box) const;
  std::uint32_t first_in(const Region& region) const;

  template <class Body>
  void for_each_overhang_pass(std::uint32_t mask, Body body) const;
  template <class Visit>
  void for_each_seen(const Region& region, const Pass& pass, Visit visit) const;
  template <class Visit>
  void for_each_near(const Rect& box, const Pass& pass, Visit visit) const;
  void scan_rows(const simd::Path& path, const Pass& pass, simd::Visitor& visitor) const;
  void descend(const Region& region, const Pass& pass, RankedSearch& search) const;

  std::size_t size_;
  simd::TileArray cells_;
  TileAxis columns_{}, rows_{};
  TileOutlines outlines_;
  const Vec2* overhangs_ = nullptr;
  std::uint32_t first_overhanging_ = 0, overhanging_count_ = 0;
  /// The cells of all the tiles that overhang, if `expect` has found few.
  std::array<std::uint32_t, 16> listed_;
  std::size_t listed_count_ = 0;
};

/// The padded box around a path, up to a `time_limit` that is not negative.
Rect box_around(const simd::Path& path, std::int32_t limit);

/// Makes a map's searches reach as far as the outline of a cell that holds `word`.
void note_overhang(TileMap& map, const TileOutlines& outlines, std::uint32_t word);

}  // namespace graze::core
