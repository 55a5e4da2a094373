#pragma once

#include <graze/export.h>

#include <array>
#include <cstdint>
#include <graze/level.hpp>
#include <graze/shape_view.hpp>
#include <graze/tile_map.hpp>
#include <graze/views.hpp>
#include <string>
#include <variant>
#include <vector>

namespace graze {

/// What an editor says about a layer, an object or a tile.
struct Label {
  std::string name{}, class_name{};
  std::vector<Property> properties{};
  /// An earlier label to inherit from: a layer's group, or an object's template or tile.
  std::uint32_t parent = no_index;
  bool is_layer = false;
};

/// The plain data that a `Level` is made from. Numbers are places in these tables, or `no_index`.
struct LevelParts {
  /// What an object and a tile have in common.
  struct Tags {
    /// The layer bits; 0 for what is not solid.
    std::uint32_t layers = Level::solid;
    std::uint32_t id = 0;
    /// Its label, and that of the tile's collision shape that it stands for.
    std::uint32_t label = no_index, shape_label = no_index;
  };

  struct Posed {
    std::uint32_t outline;
    Vec2 position{};
    Rotation rotation{};
    Vec2 scale{1, 1};
  };

  struct Object {
    std::variant<Rect, Circle, Capsule, Posed> shape;
    Tags tags{};
    std::uint32_t layer = no_index;
    Vec2 position{};
    /// A point or a text, which no selector makes solid.
    bool is_marker = false;
  };

  /// A shape of a tile, measured from the cell's min corner. With no outline it is the whole cell.
  struct TileShape {
    std::uint32_t outline = no_index;
    Tags tags{};
  };
  /// The shapes of each cell value. No selector matches the value 0, whose shape is that of a cell.
  using Tileset = std::vector<std::vector<TileShape>>;

  /// A grid, as in a `TileView`. It takes an index for each cell and for each shape that one tile
  /// of its tileset may have.
  struct Map {
    std::vector<std::uint32_t> cells;
    std::size_t columns = 0;
    Vec2 tile_size{1, 1}, origin{};
    std::uint32_t tileset = 0, layer = no_index;
    /// The editor's column and row of the first cell, and what a step across and down adds to them.
    std::array<std::int32_t, 2> first{0, 0}, across{1, 0}, down{0, 1};
  };

  std::vector<Label> labels{};
  std::vector<Outline> outlines{};
  std::vector<Object> objects{};
  std::vector<Tileset> tilesets{};
  std::vector<Map> maps{};

  /// Adds a copy of a shape. A proxy becomes an outline.
  GRAZE_API void add(const ShapeRef& shape, std::uint32_t layers = Level::solid, Label label = {});
  // These add a copy as a layer with this label. `layers` is for shapes and tiles that have no
  // layer bits of their own. Cell values stay as they are, but for -1, flipped tiles and those
  // above 65,535.

  GRAZE_API void add(const ShapeView& shapes, std::uint32_t layers = Level::solid,
                     Label label = {});
  GRAZE_API void add(const TileMap& map, std::uint32_t layers = Level::solid, Label label = {});

  /// Makes solid just what one of `solids` matches, or with none, keeps the solids as they are.
  /// What one of `one_ways` matches becomes one-way. If a selector matches nothing, it changes
  /// nothing and throws `std::invalid_argument`, which lists the selectors that would match.
  GRAZE_API void select(const std::vector<std::string>& solids,
                        const std::vector<std::string>& one_ways = {});
  /// Every selector that matches something, sorted.
  [[nodiscard]] GRAZE_API std::vector<std::string> selectors() const;
  /// Throws the same list if no object and no cell is solid or one-way.
  GRAZE_API void require_solids() const;
};

}  // namespace graze
