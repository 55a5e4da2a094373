#pragma once

// A two-level search structure: one BVH over a level's solid objects and its tile grids.

#include <array>
#include <graze/index.hpp>
#include <graze/level_parts.hpp>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "bvh/index.hpp"
#include "level/room_finder.hpp"
#include "tiles/tile_walker.hpp"

namespace graze::core {

/// The nth shapes of a map's tiles, as a grid. Most maps have only first shapes.
struct Sheet {
  /// The index of the first cell in the level.
  std::uint32_t first;
  /// All the layer bits that its cells have had.
  std::uint32_t layers = 0;
  /// The grid points into the map, and the walker into the grid.
  std::optional<TileMap> map{};
  std::optional<TileGrid> grid{};
  std::optional<TileWalker> walker{};
};

class LevelIndex {
 public:
  /// Where an index lies among the maps.
  struct Cell {
    std::uint32_t map, nth_shape, cell;
  };
  /// A row of a view.
  struct Row {
    const simd::Shapes* view;
    std::uint32_t row;
  };
  /// A leaf of the BVH: an object, or a sheet that starts at this index.
  struct Item {
    std::uint32_t index;
    const Sheet* sheet;
  };

  LevelIndex() = default;
  explicit LevelIndex(LevelParts parts);
  LevelIndex(const LevelIndex&) = delete;
  LevelIndex& operator=(const LevelIndex&) = delete;

  const LevelParts& parts() const { return parts_; }
  std::size_t size() const { return firsts_.empty() ? 0 : firsts_.back(); }
  bool is_object(std::size_t index) const { return index < rows_.size(); }
  Row object(std::uint32_t index) const {
    return {&internal(views_[parts_.objects[index].shape.index()]), rows_[index]};
  }
  /// Requires an index that is not an object's.
  Cell cell_of(std::uint32_t index) const;
  std::uint32_t index_of(const Cell& cell) const {
    return firsts_[cell.map] + cell.cell +
           cell.nth_shape * static_cast<std::uint32_t>(parts_.maps[cell.map].cells.size());
  }
  /// Null where no cell has been solid.
  const Sheet* sheet_of(const Cell& cell) const;
  void set_tile(const Cell& cell, std::uint32_t value);

  const Bvh& boxes() const { return *boxes_; }
  const Item& item_in(std::uint32_t slot) const { return items_[boxes_->index_in(slot)]; }
  const RoomFinder& rooms() const { return rooms_; }
  const Item& item_of(std::uint32_t room) const { return items_[room]; }
  /// All the items, if they are so few sheets that the BVH would not pay.
  std::optional<std::span<const Item>> few_sheets() const {
    return has_few_sheets_ ? std::optional<std::span<const Item>>(items_) : std::nullopt;
  }
  /// All the layer bits that its shapes have had.
  std::uint32_t layers() const { return layers_; }
  /// A box that is narrower than this on either axis holds few shapes for its length.
  float dense_side() const { return dense_side_; }

 private:
  /// What a `TileMap` needs of the nth shapes of a tileset. Only solid shapes have an entry.
  struct Palette {
    std::vector<std::uint32_t> layers;
    std::vector<Outline> outlines;
  };

  void lay_out_objects();
  void lay_out_palettes();
  /// Readies a map's sheets for cells with this value. Returns whether the BVH is then out of date.
  bool admit(std::uint32_t map, std::uint32_t value);
  void build_tree();

  LevelParts parts_;
  /// The objects by kind, and each one's row in the view of its kind.
  std::vector<Rect> rects_;
  std::vector<Circle> circles_;
  std::vector<Capsule> capsules_;
  std::vector<LevelParts::Posed> posed_;
  std::array<ShapeView, 4> views_;
  std::vector<std::uint32_t> rows_;

  /// By tileset and by map, and then by the number of the shape.
  std::vector<std::vector<Palette>> palettes_;
  std::vector<std::vector<std::unique_ptr<Sheet>>> sheets_;
  /// The first index of each map, and then the number of indices.
  std::vector<std::uint32_t> firsts_;

  std::vector<Item> items_;
  Index tree_;
  RoomFinder rooms_;
  const Bvh* boxes_ = &tree_of(tree_).boxes();
  bool has_few_sheets_ = true, is_stale_ = false;
  std::uint32_t layers_ = 0;
  float dense_side_ = infinity;
};

const LevelIndex& index_of(const Level& level);

}  // namespace graze::core
