// LDtk's JSON. A level becomes a group of layers, and an IntGrid layer's definition a tileset.

#include "ldtk.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "files/json_text.hpp"

namespace graze::levels {

namespace {

constexpr auto most_pixels = static_cast<std::int64_t>(max_number);

double pixels_at(const Json& entry, std::string_view key, double usual = 0) {
  const std::optional<Json> number = entry.find(key);
  return number ? static_cast<double>(number->whole(-most_pixels, most_pixels)) : usual;
}

std::string name_at(const Json& entry, std::string_view key) {
  const std::optional<Json> name = entry.find(key);
  return name ? name->string() : "";
}

struct Place {
  double x, y;

  Vec2 plus(double right, double down) const {
    return {static_cast<float>(x + right), static_cast<float>(y + down)};
  }
};

class LdtkReader {
 public:
  LdtkReader(const Json& project, Reading& reading) : reading_(reading) {
    for (const Json& layer : project.at("defs").list("layers")) {
      if (layer.at("__type").string() == "IntGrid") add_tileset(layer);
    }
  }

  void add_level(const Json& level, Place corner) {
    const std::optional<Json> file = level.find("externalRelPath");
    if (file && !level.find("layerInstances")) {
      reading_.within(reading_.path_of(file->string()), [&] {
        add_level(files::parse_json(reading_.bytes(), reading_.name(), max_level_values), corner);
        return true;
      });
      return;
    }
    const std::uint32_t group = reading_.add(
        with_fields({.name = level.at("identifier").string(), .is_layer = true}, level));
    for (const Json& layer : level.at("layerInstances").elements()) {
      const std::string type = layer.at("__type").string();
      if (type != "IntGrid" && type != "Entities") continue;
      const std::uint32_t label = reading_.add(
          Label{.name = layer.at("__identifier").string(), .parent = group, .is_layer = true});
      const Place origin{corner.x + pixels_at(layer, "__pxTotalOffsetX"),
                         corner.y + pixels_at(layer, "__pxTotalOffsetY")};
      if (type == "IntGrid") add_grid(layer, label, origin);
      const std::vector<Json> entities = layer.list("entityInstances");
      reading_.objects.spend(entities.size(), layer);
      for (const Json& entity : entities)
        add_entity(entity, label, origin, pixels_at(layer, "__gridSize"));
    }
  }

 private:
  Label with_fields(Label label, const Json& owner) {
    for (const Json& field : owner.list("fieldInstances")) {
      const std::string name = field.at("__identifier").string();
      const std::optional<Json> value = field.find("__value");
      value ? reading_.add_property(name, *value, label) : reading_.add_property(name, "", label);
    }
    return label;
  }

  /// Makes room for a value, which may have no definition.
  void provide(LevelParts::Tileset& tileset, std::uint32_t value, const Json& place) {
    if (value >= tileset.size()) values_.spend(value + std::uint64_t{1} - tileset.size(), place);
    for (auto next = static_cast<std::uint32_t>(tileset.size()); next <= value; ++next)
      tileset.push_back({{no_index, {0, next}}});
  }

  void add_tileset(const Json& layer) {
    std::map<double, std::uint32_t> groups;
    for (const Json& group : layer.list("intGridValuesGroups"))
      groups[pixels_at(group, "uid")] = reading_.add(Label{name_at(group, "identifier")});
    LevelParts::Tileset tileset;
    provide(tileset, 0, layer);
    // Before version 0.9, the values were numbered by their order.
    std::uint32_t value = 0;
    for (const Json& entry : layer.list("intGridValues")) {
      const std::optional<Json> given = entry.find("value");
      value = given ? static_cast<std::uint32_t>(given->whole(0, max_tile_values)) : value + 1;
      provide(tileset, value, entry);
      const auto group = groups.find(pixels_at(entry, "groupUid", -1));
      tileset[value][0].tags.label =
          reading_.add(Label{.name = name_at(entry, "identifier"),
                             .parent = group != groups.end() ? group->second : no_index});
    }
    std::vector<LevelParts::Tileset>& all = reading_.level.parts.tilesets;
    tileset_of_[pixels_at(layer, "uid")] = static_cast<std::uint32_t>(all.size());
    all.push_back(std::move(tileset));
  }

  void add_grid(const Json& layer, std::uint32_t label, Place origin) {
    const auto tileset = tileset_of_.find(pixels_at(layer, "layerDefUid"));
    if (tileset == tileset_of_.end()) layer.fail("the project does not define this IntGrid layer");
    const std::int64_t columns = layer.at("__cWid").whole(0, most_pixels);
    const std::int64_t size = columns * layer.at("__cHei").whole(0, most_pixels);
    const auto side = static_cast<float>(layer.at("__gridSize").whole(1, 1 << 20));
    reading_.cells.spend(static_cast<std::uint64_t>(size), layer);

    // Before version 0.8, only the cells with a value were listed, and those counted from 0.
    const bool is_sparse = !layer.find("intGridCsv") && layer.find("intGrid");
    std::vector<std::uint32_t> cells =
        is_sparse ? std::vector<std::uint32_t>(static_cast<std::size_t>(size))
                  : layer.at("intGridCsv").words();
    for (const Json& cell : is_sparse ? layer.list("intGrid") : std::vector<Json>()) {
      cells[static_cast<std::size_t>(cell.at("coordId").whole(0, size - 1))] =
          static_cast<std::uint32_t>(cell.at("v").whole(-1, max_tile_values) + 1);
    }
    if (cells.size() != static_cast<std::size_t>(size)) {
      layer.fail("expected " + std::to_string(size) + " cells, found " +
                 std::to_string(cells.size()));
    }
    if (cells.empty()) return;
    provide(reading_.level.parts.tilesets[tileset->second],
            *std::max_element(cells.begin(), cells.end()), layer);
    reading_.add(LevelParts::Map{std::move(cells),
                                 static_cast<std::size_t>(columns),
                                 {side, side},
                                 origin.plus(0, 0),
                                 tileset->second,
                                 label});
  }

  void add_entity(const Json& entity, std::uint32_t layer, Place origin, double cell_side) {
    const std::vector<Json> at = entity.at("px").elements(2, "[x, y]");
    const Place anchor{origin.x + static_cast<double>(at[0].whole(-most_pixels, most_pixels)),
                       origin.y + static_cast<double>(at[1].whole(-most_pixels, most_pixels))};
    const double width = pixels_at(entity, "width", cell_side);
    const double height = pixels_at(entity, "height", cell_side);
    Place pivot{0, 0};
    if (const std::optional<Json> given = entity.find("__pivot")) {
      const std::vector<Json> shares = given->elements(2, "[x, y]");
      pivot = {shares[0].number(), shares[1].number()};
      if (!(std::abs(pivot.x) + std::abs(pivot.y) < max_number)) given->fail("this is too large");
    }
    const std::uint32_t label = reading_.add(
        with_fields({name_at(entity, "iid"), entity.at("__identifier").string()}, entity));
    const Rect box{anchor.plus(-pivot.x * width, -pivot.y * height),
                   anchor.plus((1 - pivot.x) * width, (1 - pivot.y) * height)};
    reading_.add({box, {0, 0, label}, layer, anchor.plus(0, 0), width == 0 && height == 0},
                 {stroke_of(box)});
  }

  Reading& reading_;
  /// By the uid of the layer's definition.
  std::map<double, std::uint32_t> tileset_of_;
  Budget values_{max_tile_values, "IntGrid values"};
};

}  // namespace

void read_ldtk(const Json& project, int depth, Reading& reading) {
  const std::vector<Json> worlds = project.list("worlds");
  const Json& world = worlds.empty() ? project : worlds[0];
  const std::string layout = name_at(world, "worldLayout");
  LdtkReader reader(project, reading);
  std::set<int> depths;
  Place next{0, 0};
  for (const Json& level : world.at("levels").elements()) {
    const auto own_depth = static_cast<int>(pixels_at(level, "worldDepth"));
    depths.insert(own_depth);
    if (own_depth != depth) continue;
    const bool is_linear = layout.starts_with("Linear");
    reader.add_level(
        level, is_linear ? next : Place{pixels_at(level, "worldX"), pixels_at(level, "worldY")});
    if (layout == "LinearHorizontal") next.x += pixels_at(level, "pxWid");
    if (layout == "LinearVertical") next.y += pixels_at(level, "pxHei");
  }
  if (depths.contains(depth)) return;
  std::string listed;
  for (const int own : depths)
    listed.append(listed.empty() ? "" : ", ").append(std::to_string(own));
  reading.fail("no level is at the depth " + std::to_string(depth) + "; the world has " +
               (listed.empty() ? "no levels" : "levels at " + listed.substr(0, 200)));
}

}  // namespace graze::levels
