#include "tiles/tile_grid.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <graze/views.hpp>
#include <string>

#include "base/boxes.hpp"
#include "base/internals.hpp"
#include "base/misuse.hpp"

namespace graze::core {

namespace {

simd::TileArray cells_of(const TileView& tiles) {
  static constexpr std::array<std::uint32_t, 2> all_but_0{0, all_layers};
  const bool plain = tiles.layers.empty();
  const std::span<const std::uint32_t> layers = plain ? all_but_0 : tiles.layers;
  const auto last =
      static_cast<std::uint32_t>(std::min<std::size_t>(layers.size() - 1, UINT32_MAX));
  const auto bytes = static_cast<std::uint32_t>(Internals::cell_bytes(tiles.cells));
  const bool is_signed = bytes == 4 || Internals::is_signed(tiles.cells);
  const std::uint32_t all_bits = UINT32_MAX >> (32 - 8 * bytes);
  const std::uint32_t last_tile = is_signed ? all_bits - 1 : all_bits;
  return {.first = Internals::data(tiles.cells),
          .bytes = bytes,
          .is_signed = is_signed,
          .plain = plain,
          .value_bits = all_bits,
          .last_value = plain ? last_tile : std::min(last, last_tile),
          .layers = layers.data(),
          .last_place = last,
          .mask = all_layers};
}

}  // namespace

TileGrid::TileGrid(const TileMap& map) : TileGrid(Internals::description(map).tiles) {
  const auto& own = Internals::description(map);
  outlines_ = {own.outlines, own.flips, own.tiles.tile_size, own.image_sizes};
  overhangs_ = own.overhangs.data();
  first_overhanging_ = own.first_overhanging;
  overhanging_count_ = own.overhanging_count;
  if ((cells_.value_bits & outlines_.flags()) == 0) return;
  cells_.plain = false;
  cells_.value_bits &= ~outlines_.flags();
  // Without its flags, -1 is the value with every remaining bit set.
  cells_.last_value = std::min(cells_.last_value, cells_.value_bits - 1);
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

simd::Range TileGrid::TileAxis::cells_over(double low, double high) const {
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

simd::TileArray TileGrid::cells(std::uint32_t mask) const {
  simd::TileArray seen = cells_;
  seen.mask = mask;
  return seen;
}

void TileGrid::expect(std::size_t searches) {
  constexpr std::size_t cells_per_search = 256;
  if (!has_overhang() || size_ / cells_per_search > searches) return;
  std::size_t count = 0;
  for (std::uint32_t index = 0; index < size_; ++index) {
    const std::uint32_t own = word(index);
    if ((own & cells_.value_bits) - first_overhanging_ >= overhanging_count_ ||
        outlines_.class_of(outlines_.overhang(own)) == 0)
      continue;
    if (count == listed_.size()) return;
    listed_[count++] = index;
  }
  listed_count_ = count;
  if (count == 0) overhanging_count_ = 0;
}

}  // namespace graze::core

graze::Rect graze::tile_rect(const TileView& tiles, std::size_t index) {
  const core::TileGrid grid(tiles);
  core::require_index("the index of a tile", index, grid.size());
  return grid.rect(index);
}
