#include "level/level_index.hpp"

#include <algorithm>

#include "base/misuse.hpp"
#include "level/parts.hpp"

namespace graze::core {

LevelIndex::LevelIndex(LevelParts parts) : parts_(std::move(parts)) {
  require_whole(parts_);
  lay_out_objects();
  lay_out_palettes();
  std::size_t size = parts_.objects.size();
  for (const LevelParts::Map& map : parts_.maps) {
    firsts_.push_back(static_cast<std::uint32_t>(size));
    size += map.cells.size() * palettes_[map.tileset].size();
    require_index("the number of objects and cells in a level", size, max_shapes + 1);
  }
  firsts_.push_back(static_cast<std::uint32_t>(size));

  sheets_.resize(parts_.maps.size());
  std::vector<std::uint32_t> last_map_with;
  for (std::uint32_t map = 0; map < parts_.maps.size(); ++map) {
    const LevelParts::Map& own = parts_.maps[map];
    last_map_with.resize(greater(parts_.tilesets[own.tileset].size(), last_map_with.size()),
                         no_index);
    for (const std::uint32_t value : own.cells) {
      if (last_map_with[value] == map) continue;
      last_map_with[value] = map;
      admit(map, value);
    }
  }
  build_tree();
}

void LevelIndex::lay_out_objects() {
  using Posed = LevelParts::Posed;
  auto lists = std::tie(rects_, circles_, capsules_, posed_);
  for (const LevelParts::Object& object : parts_.objects) {
    std::visit(
        [&]<class Shape>(const Shape& shape) {
          auto& list = std::get<std::vector<Shape>&>(lists);
          rows_.push_back(static_cast<std::uint32_t>(list.size()));
          list.push_back(shape);
        },
        object.shape);
  }
  views_ = {rects_, circles_, capsules_,
            ShapeView::outlines(parts_.outlines, column(posed_, &Posed::outline),
                                column(posed_, &Posed::position, &Vec2::x),
                                column(posed_, &Posed::position, &Vec2::y),
                                column(posed_, &Posed::rotation, &Rotation::cos),
                                column(posed_, &Posed::rotation, &Rotation::sin),
                                column(posed_, &Posed::scale, &Vec2::x),
                                column(posed_, &Posed::scale, &Vec2::y))};
}

void LevelIndex::lay_out_palettes() {
  for (const LevelParts::Tileset& tileset : parts_.tilesets) {
    std::vector<Palette>& palettes = palettes_.emplace_back(1);
    for (std::size_t value = 0; value < tileset.size(); ++value) {
      palettes.resize(greater(tileset[value].size(), palettes.size()));
      for (std::size_t nth = 0; nth < tileset[value].size(); ++nth) {
        const auto& [outline, tags] = tileset[value][nth];
        // A `TileMap` would take an empty outline for the whole cell.
        if (tags.layers == 0 ||
            (outline != no_index && data_of(&parts_.outlines[outline]).parts.empty()))
          continue;
        palettes[nth].layers.resize(value + 1);
        palettes[nth].layers[value] = tags.layers;
        if (outline == no_index) continue;
        palettes[nth].outlines.resize(value + 1);
        palettes[nth].outlines[value] = parts_.outlines[outline];
      }
    }
  }
}

// A sheet learns of outlines and overhangs only from the values that it holds, so a large tile
// elsewhere in the tileset does not slow it down.
bool LevelIndex::admit(std::uint32_t map, std::uint32_t value) {
  const LevelParts::Map& own = parts_.maps[map];
  bool has_changed = false;
  for (std::uint32_t nth = 0; nth < parts_.tilesets[own.tileset][value].size(); ++nth) {
    const Palette& palette = palettes_[own.tileset][nth];
    if (value >= palette.layers.size() || palette.layers[value] == 0) continue;
    if (sheets_[map].size() <= nth) sheets_[map].resize(nth + 1);
    if (sheets_[map][nth] == nullptr) {
      sheets_[map][nth] = std::make_unique<Sheet>(Sheet{index_of({map, nth, 0})});
      sheets_[map][nth]->map.emplace(
          TileView{own.cells, own.columns, own.tile_size, own.origin, palette.layers});
    }
    Sheet& sheet = *sheets_[map][nth];
    const auto before = std::pair(sheet.layers, sheet.grid ? sheet.grid->bounds() : no_rect);
    const TileOutlines outlines(palette.outlines, Flips::none, own.tile_size, {});
    if (outlines.has_outline(value)) Internals::description(*sheet.map).outlines = palette.outlines;
    note_overhang(*sheet.map, outlines, value);
    sheet.layers |= palette.layers[value];
    sheet.walker.emplace(kernels(), sheet.grid.emplace(*sheet.map), all_layers);
    has_changed = has_changed || before != std::pair(sheet.layers, sheet.grid->bounds());
  }
  return has_changed;
}

void LevelIndex::build_tree() {
  constexpr std::size_t few = 3;
  constexpr double dense_cells = 16;
  std::vector<Item> items;
  std::vector<Rect> boxes;
  std::vector<std::uint32_t> layers;
  for (std::uint32_t index = 0; index < rows_.size(); ++index) {
    if (parts_.objects[index].tags.layers == 0) continue;
    const auto [view, row] = object(index);
    items.push_back({index, nullptr});
    boxes.push_back(with_shape(*view, row, [](const auto& shape) { return culling_box(shape); }));
    layers.push_back(parts_.objects[index].tags.layers);
  }
  const std::size_t objects = items.size();
  double side = forever;
  for (const auto& of_map : sheets_) {
    for (const std::unique_ptr<Sheet>& sheet : of_map) {
      if (sheet == nullptr) continue;
      items.push_back({sheet->first, sheet.get()});
      boxes.push_back(sheet->grid->bounds());
      layers.push_back(sheet->layers);
      side = lesser(std::abs(sheet->grid->axis(0).step) * dense_cells, side);
    }
  }
  Index tree;
  tree.build(ShapeView(boxes).with_layers(layers));
  rooms_ = RoomFinder(boxes, objects, tree);
  tree_ = std::move(tree);
  boxes_ = &tree_of(tree_).boxes();
  items_ = std::move(items);
  has_few_sheets_ = objects == 0 && items_.size() <= few;
  for (const std::uint32_t own : layers) layers_ |= own;
  dense_side_ = static_cast<float>(lesser(side, 2 * double{boxes_->leaf_size()}));
}

LevelIndex::Cell LevelIndex::cell_of(std::uint32_t index) const {
  const auto map = static_cast<std::uint32_t>(
      std::upper_bound(firsts_.begin(), firsts_.end(), index) - firsts_.begin() - 1);
  const auto cells = static_cast<std::uint32_t>(parts_.maps[map].cells.size());
  return {map, (index - firsts_[map]) / cells, (index - firsts_[map]) % cells};
}

const Sheet* LevelIndex::sheet_of(const Cell& cell) const {
  const auto& of_map = sheets_[cell.map];
  return cell.nth_shape < of_map.size() ? of_map[cell.nth_shape].get() : nullptr;
}

// If memory runs out the cell keeps its value, and the next call builds the tree.
void LevelIndex::set_tile(const Cell& cell, std::uint32_t value) {
  LevelParts::Map& map = parts_.maps[cell.map];
  require_index("the value of a tile", value, parts_.tilesets[map.tileset].size());
  const bool was_stale = std::exchange(is_stale_, true);
  if (admit(cell.map, value) || was_stale) build_tree();
  is_stale_ = false;
  map.cells[cell.cell] = value;
}

}  // namespace graze::core
