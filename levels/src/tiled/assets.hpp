#pragma once

// Tiled's tilesets, templates and objects, which may each name the others.

#include <map>

#include "tiled/figures.hpp"

namespace graze::levels {

/// The top four bits of a global id.
inline constexpr std::uint32_t flag_bits = 0xF0000000U;

struct Tileset;

/// A tile of a tileset, and how it is flipped.
struct TileRef {
  const Tileset* tileset = nullptr;
  std::uint32_t id = 0, flags = 0;
};

struct Object {
  std::uint32_t id = 0;
  Point position{0, 0};
  double rotation = 0;
  Figure figure{};
  /// With no tileset, it is no tile object.
  TileRef tile{};
  /// It inherits from the template's, and that from the tile's.
  std::uint32_t label = no_index;

  /// From the figure to the picture. It turns on the screen, about its position.
  Affine placement(const Affine& projection) const;
};

struct Tile {
  /// Collision shapes that have the same class and properties.
  struct Shapes {
    std::uint32_t label;
    std::vector<Object> objects;
  };

  std::uint32_t label = no_index;
  /// Of its image.
  Point size;
  std::vector<Shapes> collision{};
};

struct Tileset {
  /// The tiles that the file says something about, and any other.
  std::map<std::uint32_t, Tile> tiles;
  Tile plain;
  std::uint32_t count = 0;
  Point offset{0, 0};
  /// The point of a tile object's box that is at its position, in shares of the box.
  std::optional<Point> anchor;
  bool scales_to_grid = false, keeps_aspect = false;
  /// Set if collision shapes are in the coordinates of an isometric cell of this size.
  std::optional<Point> isometric_cell;

  const Tile& tile(std::uint32_t id) const {
    const auto found = tiles.find(id);
    return found != tiles.end() ? found->second : plain;
  }
};

/// The tilesets of one file, by their first global ids.
class GlobalIds {
 public:
  void add(std::uint32_t first, const Tileset* tileset) { tilesets_[first] = tileset; }
  /// Has no tileset if the id is below all of theirs.
  TileRef find(std::uint32_t word) const;
  const std::map<std::uint32_t, const Tileset*>& tilesets() const { return tilesets_; }

 private:
  std::map<std::uint32_t, const Tileset*> tilesets_;
};

/// Reads each file once.
class Assets {
 public:
  explicit Assets(Reading& reading) : reading_(reading) {}

  /// Adds a `tileset` entry, which holds its tiles or names their file.
  void add_tileset(const Element& entry, GlobalIds& ids);
  Object object(const Element& element, const GlobalIds& ids);

 private:
  struct Template {
    Object object;
    Label label;
    /// Its label in the level, for each tile's label that it has inherited from.
    std::map<std::uint32_t, std::uint32_t> labels{};
  };

  Element open(const char* kind) const;
  const Tileset* tileset_in(const Element& entry);
  Tile tile_in(const Element& element, Point size);
  Template& template_named(const std::string& name);
  /// Overrides what the element sets.
  static void read_into(Object& object, const Element& element, const GlobalIds& ids);

  Reading& reading_;
  std::vector<std::unique_ptr<Tileset>> owned_;
  std::map<Path, const Tileset*> tilesets_;
  std::map<Path, Template> templates_;
  Budget tiles_{max_tile_values, "tiles with data"};
};

}  // namespace graze::levels
