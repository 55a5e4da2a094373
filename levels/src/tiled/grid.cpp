#include "tiled/grid.hpp"

#include <algorithm>
#include <cmath>

#include "files/text.hpp"

namespace graze::levels {

namespace {

constexpr std::int64_t longest_side = 1 << 20;

Point tile_size_of(const Element& map) {
  return {static_cast<double>(map.whole("tilewidth", 1, longest_side)),
          static_cast<double>(map.whole("tileheight", 1, longest_side))};
}

}  // namespace

Affine isometric_projection(Point tile, double rows) {
  const double across = tile.x / (2 * tile.y);
  return {{across, 0.5}, {-across, 0.5}, {rows * tile.x / 2, 0}};
}

Grid::Grid(const Element& map)
    : tile_(tile_size_of(map)), slant_{tile_.x / 2, tile_.y / 2}, step_(tile_) {
  const std::string orientation = map.text("orientation");
  if (orientation == "orthogonal" || orientation.empty()) return;
  if (orientation == "isometric") {
    kind_ = Kind::isometric;
    projection_ = isometric_projection(tile_, map.number("height", 0));
    across_ = {1, -1};
    down_ = {1, 1};
    lattices_ = {
        {{{projection_.shift.x - slant_.x, 0}, {0, 0}}, {{projection_.shift.x, slant_.y}, {1, 0}}}};
    return;
  }
  if (orientation != "staggered" && orientation != "hexagonal") {
    map.fail("the orientation " + files::excerpt(orientation) +
             " is not orthogonal, isometric, staggered or hexagonal");
  }
  kind_ = orientation == "staggered" ? Kind::staggered : Kind::hexagonal;
  staggers_columns_ = map.text("staggeraxis") == "x";
  const double side =
      is_hexagonal() ? static_cast<double>(map.whole("hexsidelength", 0, longest_side, 0)) : 0;
  const Point flat{staggers_columns_ ? side : 0, staggers_columns_ ? 0 : side};
  // Tiled keeps every corner on a whole pixel.
  slant_ = {std::trunc((tile_.x - flat.x) / 2), std::trunc((tile_.y - flat.y) / 2)};
  const Point half{slant_.x + flat.x, slant_.y + flat.y};
  tile_ = {half.x + slant_.x, half.y + slant_.y};
  step_ = {2 * half.x, 2 * half.y};
  if (!(tile_.x > 0 && tile_.y > 0)) map.fail("the tiles are too small to be staggered");
  const bool shifts_even = map.text("staggerindex") == "even";
  if (staggers_columns_) {
    across_ = {2, 0};
    lattices_ = {
        {{{0, shifts_even ? half.y : 0}, {0, 0}}, {{half.x, shifts_even ? 0 : half.y}, {1, 0}}}};
  } else {
    down_ = {0, 2};
    lattices_ = {
        {{{shifts_even ? half.x : 0, 0}, {0, 0}}, {{shifts_even ? 0 : half.x, half.y}, {0, 1}}}};
  }
}

Stroke Grid::cell_shape() const {
  const auto [width, height] = rounded(tile_);
  const auto [x, y] = rounded(slant_);
  std::vector<Vec2> corners{{0, height - y},     {0, y},     {x, 0},
                            {width - x, 0},      {width, y}, {width, height - y},
                            {width - x, height}, {x, height}};
  corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
  return {corners, true};
}

LevelParts::Map Grid::map_at(const Lattice& lattice, std::int64_t x, std::int64_t y,
                             std::uint32_t layer) const {
  const auto first = [&](std::size_t axis) {
    return static_cast<std::int32_t>(lattice.first[axis] + x * across_[axis] + y * down_[axis]);
  };
  const Point corner{lattice.origin.x + static_cast<double>(x) * step_.x,
                     lattice.origin.y + static_cast<double>(y) * step_.y};
  return {{}, 0, rounded(step_), rounded(corner), 0, layer, {first(0), first(1)}, across_, down_};
}

// Cells that fill little of their bounding box are halved, so that memory follows their number.
void Grid::pack(std::span<Cell> cells, const Lattice& lattice, std::uint32_t layer,
                Reading& reading) const {
  if (cells.empty()) return;
  Cell low = cells[0];
  Cell high = low;
  for (const Cell& cell : cells) {
    low = {std::min(cell.x, low.x), std::min(cell.y, low.y), 0};
    high = {std::max(cell.x, high.x), std::max(cell.y, high.y), 0};
  }
  const auto columns = static_cast<std::size_t>(std::int64_t{high.x} - low.x + 1);
  const auto rows = static_cast<std::size_t>(std::int64_t{high.y} - low.y + 1);
  if (std::uint64_t{columns} * rows > 3 * std::uint64_t{cells.size()} + 256) {
    const auto side = columns > rows ? &Cell::x : &Cell::y;
    const std::int32_t middle = low.*side + (high.*side - low.*side) / 2;
    const auto cut = std::stable_partition(cells.begin(), cells.end(),
                                           [&](const Cell& cell) { return cell.*side <= middle; });
    pack({cells.begin(), cut}, lattice, layer, reading);
    pack({cut, cells.end()}, lattice, layer, reading);
    return;
  }
  LevelParts::Map map = map_at(lattice, low.x, low.y, layer);
  map.columns = columns;
  map.cells.resize(columns * rows);
  for (const Cell& cell : cells) {
    map.cells[static_cast<std::size_t>(cell.y - low.y) * columns +
              static_cast<std::size_t>(cell.x - low.x)] = cell.value;
  }
  reading.add(std::move(map));
}

void Grid::add_maps(std::vector<Chunk> chunks, Point offset, std::uint32_t layer,
                    Reading& reading) const {
  std::array<Lattice, 2> lattices = lattices_;
  for (Lattice& lattice : lattices) lattice.origin = Affine::moving(offset)(lattice.origin);
  if (is_orthogonal() && chunks.size() == 1 && !chunks[0].cells.empty()) {
    LevelParts::Map map = map_at(lattices[0], chunks[0].column, chunks[0].row, layer);
    map.columns = static_cast<std::size_t>(chunks[0].columns);
    map.cells = std::move(chunks[0].cells);
    return reading.add(std::move(map));
  }
  std::array<std::vector<Cell>, 2> cells;
  for (const Chunk& chunk : chunks) {
    auto column = static_cast<std::int32_t>(chunk.column);
    auto row = static_cast<std::int32_t>(chunk.row);
    for (const std::uint32_t value : chunk.cells) {
      const std::int32_t staggered = is_isometric()      ? column + row
                                     : staggers_columns_ ? column
                                                         : row;
      const std::int32_t odd = is_orthogonal() ? 0 : staggered & 1;
      cells[static_cast<std::size_t>(odd)].push_back(
          is_orthogonal()     ? Cell{column, row, value}
          : is_isometric()    ? Cell{(column - row - odd) / 2, (column + row - odd) / 2, value}
          : staggers_columns_ ? Cell{(column - odd) / 2, row, value}
                              : Cell{column, (row - odd) / 2, value});
      if (++column < chunk.column + chunk.columns) continue;
      column = static_cast<std::int32_t>(chunk.column);
      ++row;
    }
  }
  for (std::size_t i = 0; i < 2; ++i) pack(cells[i], lattices[i], layer, reading);
}

}  // namespace graze::levels
