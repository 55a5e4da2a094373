// `Level`: leads from an index back to what the editor says about it.

#include <algorithm>
#include <graze/level.hpp>
#include <map>

#include "base/misuse.hpp"
#include "level/level_index.hpp"
#include "level/parts.hpp"
#include "level/selector.hpp"

namespace graze {

using namespace core;

struct Level::State : LevelIndex {
  using LevelIndex::LevelIndex;
};

namespace {

/// An object or a tile, without the difference between them.
struct Thing {
  Thing(const Level& level, std::size_t index) : parts(level.parts()) {
    require_index("the index in a level", index, level.size());
    if (index_of(level).is_object(index)) {
      object = &parts.objects[index];
      tags = object->tags;
      layer = object->layer;
      return;
    }
    const LevelIndex::Cell at = index_of(level).cell_of(static_cast<std::uint32_t>(index));
    map = &parts.maps[at.map];
    cell = at.cell;
    layer = map->layer;
    const std::vector<LevelParts::TileShape>& shapes =
        parts.tilesets[map->tileset][map->cells[cell]];
    if (at.nth_shape >= shapes.size()) return;
    tags = shapes[at.nth_shape].tags;
    outline = shapes[at.nth_shape].outline;
  }

  /// Calls `visit` with these labels and all that they inherit from, until it returns true.
  template <class Visit>
  void any_label(std::initializer_list<std::uint32_t> labels, Visit visit) const {
    for (std::uint32_t at : labels) {
      for (; at != no_index; at = parts.labels[at].parent) {
        if (visit(parts.labels[at])) return;
      }
    }
  }

  std::string_view nearest(std::initializer_list<std::uint32_t> labels,
                           const std::string Label::*text) const {
    std::string_view found = "";  // NOLINT(readability-redundant-string-init): C needs the zero
    any_label(labels, [&](const Label& label) { return !(found = label.*text).empty(); });
    return found;
  }

  /// Calls `visit` with each property, the nearest first, until it returns true.
  template <class Visit>
  void any_property(Visit visit) const {
    any_label({tags.shape_label, tags.label, layer}, [&](const Label& label) {
      return std::any_of(label.properties.begin(), label.properties.end(), visit);
    });
  }

  const LevelParts& parts;
  const LevelParts::Object* object = nullptr;
  const LevelParts::Map* map = nullptr;
  LevelParts::Tags tags{.layers = 0};
  std::uint32_t layer, cell = 0, outline = no_index;
};

/// The editor's column or row of a cell. It wraps where a damaged file would make it overflow.
std::int32_t editor_place(const LevelParts::Map& map, std::uint32_t cell, std::size_t axis) {
  const auto columns = static_cast<std::int64_t>(map.columns);
  return static_cast<std::int32_t>(map.first[axis] + cell % columns * map.across[axis] +
                                   cell / columns * map.down[axis]);
}

std::optional<std::uint32_t> cell_holding(const LevelParts& parts, const LevelParts::Map& map,
                                          Vec2 point) {
  const TileGrid grid(tiles_of(map));
  const simd::Range columns = grid.axis(0).cells_over(double{point.x}, double{point.x});
  const simd::Range rows = grid.axis(1).cells_over(double{point.y}, double{point.y});
  const std::vector<LevelParts::TileShape>& empty = parts.tilesets[map.tileset][0];
  const bool is_whole = empty.empty() || empty[0].outline == no_index || empty[0].tags.layers != 0;
  for (std::size_t row = rows.begin; row < rows.begin + rows.size; ++row) {
    for (std::size_t column = columns.begin; column < columns.begin + columns.size; ++column) {
      const Rect cell = grid.rect(column, row);
      if (is_whole ? contains(cell, point)
                   : distance(parts.outlines[empty[0].outline].at(cell.min), point) == 0)
        return static_cast<std::uint32_t>(row * map.columns + column);
    }
  }
  return std::nullopt;
}

}  // namespace

const LevelIndex& core::index_of(const Level& level) {
  if (const auto* state = Internals::state(level)) return *state;
  static const LevelIndex empty;
  return empty;
}

Level::Level() noexcept = default;
Level::Level(LevelParts parts) : state_(std::make_unique<State>(std::move(parts))) {}
Level::Level(const Level& other) : Level(other.parts()) {}
Level::Level(Level&& other) noexcept = default;
Level& Level::operator=(const Level& other) { return *this = Level(other); }
Level& Level::operator=(Level&& other) noexcept = default;
Level::~Level() = default;

std::size_t Level::size() const noexcept { return index_of(*this).size(); }
const LevelParts& Level::parts() const noexcept { return index_of(*this).parts(); }

ShapeRef Level::operator[](std::size_t index) const {
  const Thing thing(*this, index);
  if (thing.object != nullptr) {
    const auto [view, row] = state_->object(static_cast<std::uint32_t>(index));
    return with_shape(*view, row, [](const ShapeRef& shape) { return shape; });
  }
  const Rect cell = tile_rect(tiles_of(*thing.map), thing.cell);
  if (thing.outline == no_index) return cell;
  return thing.parts.outlines[thing.outline].at(cell.min);
}

LevelSource Level::source(std::size_t index) const {
  const Thing thing(*this, index);
  const auto& [layers, id, label, shape_label] = thing.tags;
  const std::uint32_t group =
      thing.layer != no_index ? parts().labels[thing.layer].parent : no_index;
  LevelSource found{};
  found.layer = thing.nearest({thing.layer}, &Label::name);
  found.group = thing.nearest({group}, &Label::name);
  found.name = thing.nearest({label}, &Label::name);
  found.class_name = thing.nearest({label, shape_label, thing.layer}, &Label::class_name);
  found.id = id;
  found.layers = layers;
  found.is_tile = thing.map != nullptr;
  found.position =
      found.is_tile ? tile_rect(tiles_of(*thing.map), thing.cell).min : thing.object->position;
  if (found.is_tile) {
    found.column = editor_place(*thing.map, thing.cell, 0);
    found.row = editor_place(*thing.map, thing.cell, 1);
    found.tile = thing.map->cells[thing.cell];
  }
  return found;
}

std::optional<std::string_view> Level::property(std::size_t index, std::string_view name) const {
  std::optional<std::string_view> found;
  Thing(*this, index).any_property([&](const Property& own) {
    if (own.name == name) found = own.value;
    return found.has_value();
  });
  return found;
}

std::vector<Property> Level::properties(std::size_t index) const {
  std::map<std::string_view, const Property*> nearest;
  Thing(*this, index).any_property([&](const Property& own) {
    nearest.emplace(own.name, &own);
    return false;
  });
  std::vector<Property> all;
  all.reserve(nearest.size());
  for (const auto& [name, own] : nearest) all.push_back(*own);
  return all;
}

std::vector<std::uint32_t> Level::find(std::string_view selector) const {
  const LevelParts& own = parts();
  const Selector wanted(selector, own.labels);
  std::vector<std::uint32_t> found;
  for (std::uint32_t i = 0; i < own.objects.size(); ++i) {
    if (wanted.matches_object(own.objects[i])) found.push_back(i);
  }
  for (std::uint32_t m = 0; m < own.maps.size(); ++m) {
    const LevelParts::Map& map = own.maps[m];
    for (std::uint32_t cell = 0; cell < map.cells.size(); ++cell) {
      const std::vector<LevelParts::TileShape>& shapes = own.tilesets[map.tileset][map.cells[cell]];
      for (std::uint32_t nth = 0; map.cells[cell] != 0 && nth < shapes.size(); ++nth) {
        if (wanted.matches_tile(shapes[nth].tags, map.layer))
          found.push_back(state_->index_of({m, nth, cell}));
      }
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

Level Level::select(const std::vector<std::string>& solids,
                    const std::vector<std::string>& one_ways) const {
  LevelParts copy = parts();
  copy.select(solids, one_ways);
  return Level(std::move(copy));
}

std::optional<std::uint32_t> Level::cell_at(std::string_view layer, Vec2 point) const {
  const LevelParts& own = parts();
  for (std::uint32_t m = 0; m < own.maps.size() && finite(point); ++m) {
    const LevelParts::Map& map = own.maps[m];
    if (map.layer != no_index ? own.labels[map.layer].name != layer : !layer.empty()) continue;
    if (const std::optional<std::uint32_t> cell = cell_holding(own, map, point))
      return state_->index_of({m, 0, *cell});
  }
  return std::nullopt;
}

void Level::set_tile(std::size_t index, std::uint32_t value) {
  if (Thing(*this, index).map == nullptr)
    misuse("index " + std::to_string(index) + " of the level is an object, and not a cell");
  state_->set_tile(state_->cell_of(static_cast<std::uint32_t>(index)), value);
}

}  // namespace graze
