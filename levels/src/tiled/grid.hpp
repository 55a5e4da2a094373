#pragma once

// Where Tiled draws a cell, in each orientation. Diamonds and hexagons lie on two rectangular
// lattices, so each layer becomes ordinary tile maps.

#include <array>

#include "tiled/figures.hpp"
#include "tiled/layer_data.hpp"

namespace graze::levels {

/// From the coordinates of an isometric map's objects to those of its picture.
Affine isometric_projection(Point tile, double rows);

class Grid {
 public:
  explicit Grid(const Element& map);

  bool is_orthogonal() const { return kind_ == Kind::orthogonal; }
  bool is_isometric() const { return kind_ == Kind::isometric; }
  bool is_hexagonal() const { return kind_ == Kind::hexagonal; }
  /// The size of a tile, whose box has the min corner of its cell.
  Point tile() const { return tile_; }
  /// From the coordinates of objects to those of the picture.
  const Affine& projection() const { return projection_; }
  /// The diamond or the hexagon of a cell.
  Stroke cell_shape() const;

  /// Adds the maps that hold a layer's cells, which are values of the first tileset by now.
  void add_maps(std::vector<Chunk> chunks, Point offset, std::uint32_t layer,
                Reading& reading) const;

 private:
  enum class Kind : std::uint8_t { orthogonal, isometric, staggered, hexagonal };
  using Steps = std::array<std::int32_t, 2>;

  struct Cell {
    std::int32_t x, y;
    std::uint32_t value;
  };
  struct Lattice {
    Point origin;
    /// The editor's column and row of the lattice's cell (0, 0).
    Steps first;
  };

  LevelParts::Map map_at(const Lattice& lattice, std::int64_t x, std::int64_t y,
                         std::uint32_t layer) const;
  void pack(std::span<Cell> cells, const Lattice& lattice, std::uint32_t layer,
            Reading& reading) const;

  Kind kind_ = Kind::orthogonal;
  Point tile_;
  Affine projection_;
  /// How far the slanted edges of a cell reach along each axis.
  Point slant_;
  bool staggers_columns_ = false;
  /// The size of a lattice's cell, and what a step adds to the editor's column and row.
  Point step_;
  Steps across_{1, 0}, down_{0, 1};
  std::array<Lattice, 2> lattices_{};
};

}  // namespace graze::levels
