// Checks a level's plain data, and copies a game's shapes and maps into it.

#include "level/parts.hpp"

#include <algorithm>
#include <map>

#include "base/misuse.hpp"
#include "shapes/view.hpp"
#include "tiles/tile_grid.hpp"

namespace graze {

using namespace core;

namespace {

/// Appends an item, and returns its number.
template <class T>
std::uint32_t appended(std::vector<T>& table, T item) {
  table.push_back(std::move(item));
  return static_cast<std::uint32_t>(table.size() - 1);
}

bool is_blank(const Label& label) {
  return label.name.empty() && label.class_name.empty() && label.properties.empty() &&
         label.parent == no_index;
}

void require_entry(const char* what, std::uint32_t number, std::size_t size) {
  if (number != no_index) require_index(what, number, size);
}

}  // namespace

void core::require_whole(const LevelParts& parts) {
  const auto require_label = [&](std::uint32_t label) {
    require_entry("a label", label, parts.labels.size());
  };
  for (std::size_t i = 0; i < parts.labels.size(); ++i)
    require_entry("the parent of a label, which must come before it,", parts.labels[i].parent, i);
  for (const LevelParts::Object& object : parts.objects) {
    for (const std::uint32_t label : {object.tags.label, object.tags.shape_label, object.layer})
      require_label(label);
    if (const auto* posed = std::get_if<LevelParts::Posed>(&object.shape))
      require_index("the outline of an object", posed->outline, parts.outlines.size());
  }
  for (const LevelParts::Tileset& tileset : parts.tilesets) {
    for (const std::vector<LevelParts::TileShape>& shapes : tileset) {
      for (const auto& [outline, tags] : shapes) {
        require_entry("the outline of a tile", outline, parts.outlines.size());
        require_label(tags.label);
        require_label(tags.shape_label);
      }
    }
  }
  for (const LevelParts::Map& map : parts.maps) {
    const TileGrid checked(tiles_of(map));
    require_label(map.layer);
    require_index("the tileset of a map", map.tileset, parts.tilesets.size());
    std::uint32_t highest = 0;
    for (const std::uint32_t value : map.cells) highest = greater(value, highest);
    require_index("the value of a cell", highest, parts.tilesets[map.tileset].size());
  }
}

void LevelParts::add(const ShapeRef& shape, std::uint32_t layers, Label label) {
  Object object{no_rect, {.layers = layers}};
  const auto pose = [&](const Outline& outline, Vec2 position, Rotation rotation, Vec2 scale) {
    const bool repeats = !outlines.empty() && &data_of(&outlines.back()) == &data_of(&outline);
    if (!repeats) outlines.push_back(outline);
    object.shape =
        Posed{static_cast<std::uint32_t>(outlines.size() - 1), position, rotation, scale};
    object.position = position;
  };
  std::visit(
      [&]<class Shape>(const Shape& own) {
        if constexpr (std::is_same_v<Shape, PlacedOutline>) {
          if (own.outline != nullptr) pose(*own.outline, own.position, own.rotation, own.scale);
        } else if constexpr (std::is_same_v<Shape, PlacedProxy>) {
          if (own.proxy != nullptr) pose(Outline(*own.proxy), own.position, {}, {1, 1});
        } else {
          object.shape = own;
          object.position = culling_box(own).min;
        }
      },
      Internals::variant(shape));
  if (!is_blank(label)) object.tags.label = appended(labels, std::move(label));
  objects.push_back(object);
}

void LevelParts::add(const ShapeView& shapes, std::uint32_t layers, Label label) {
  label.is_layer = true;
  const std::uint32_t layer = is_blank(label) ? no_index : appended(labels, std::move(label));
  const simd::Field own = internal(shapes).layers;
  const bool has_own = !is_single(own) || own.value != all_layers;
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    add(shapes[i], has_own ? WordReader(own)[i] : layers);
    objects.back().layer = layer;
    objects.back().tags.id = static_cast<std::uint32_t>(i);
  }
}

void LevelParts::add(const TileMap& map, std::uint32_t layers, Label label) {
  constexpr std::uint32_t highest_kept = 0xFFFF;
  const auto& given = Internals::description(map);
  const TileGrid grid(map);
  const Vec2 size = given.tiles.tile_size;
  const auto shapes_of = [&](std::uint32_t word) -> std::vector<TileShape> {
    const std::uint32_t own = grid.layers_of(word);
    if (own == 0) return {};
    const Tags tags{given.tiles.layers.empty() ? layers : own, word & ~grid.outlines().flags()};
    if (!grid.outlines().has_outline(word)) return {{no_index, tags}};
    const PlacedOutline placed =
        grid.outlines().placed(word, {{0, 0}, {std::abs(size.x), std::abs(size.y)}});
    return {
        {appended(outlines, word == tags.id ? *placed.outline : Outline::join({placed})), tags}};
  };

  std::size_t kept =
      greater(greater(given.tiles.layers.size(), given.outlines.size()), std::size_t{2});
  for (std::size_t i = 0; i < grid.size(); ++i) {
    if (grid.word(i) <= highest_kept && grid.layers_of(grid.word(i)) != 0)
      kept = greater(std::size_t{grid.word(i)} + 1, kept);
  }
  Tileset tileset;
  for (std::uint32_t value = 0; value < kept; ++value) tileset.push_back(shapes_of(value));
  Map made{{}, given.tiles.columns, size, given.tiles.origin};
  std::map<std::uint32_t, std::uint32_t> renumbered;
  made.cells.reserve(grid.size());
  for (std::size_t i = 0; i < grid.size(); ++i) {
    std::uint32_t value = grid.word(i);
    if (value >= kept) {
      const auto [entry, is_new] = renumbered.try_emplace(value);
      if (is_new) entry->second = appended(tileset, shapes_of(value));
      value = entry->second;
    }
    made.cells.push_back(value);
  }
  label.is_layer = true;
  if (!is_blank(label)) made.layer = appended(labels, std::move(label));
  made.tileset = appended(tilesets, std::move(tileset));
  maps.push_back(std::move(made));
}

}  // namespace graze
