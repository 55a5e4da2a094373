#include "scene/level_keys.hpp"

#include <algorithm>
#include <cmath>

#include "files/text.hpp"

namespace graze::levels {

namespace {

std::string text_at(const Json& entry, std::string_view key) {
  const std::optional<Json> text = entry.find(key);
  return text ? text->string() : "";
}

bool flag_at(const Json& entry, std::string_view key) {
  const std::optional<Json> flag = entry.find(key);
  return flag && flag->boolean();
}

/// A place in a table of this size; `no_index` if the key is absent.
std::uint32_t entry_at(const Json& entry, std::string_view key, std::size_t size) {
  const std::optional<Json> number = entry.find(key);
  if (number && size == 0) number->fail("there is none to pick");
  return number ? static_cast<std::uint32_t>(number->whole(0, static_cast<std::int64_t>(size) - 1))
                : no_index;
}

Vec2 point_at(const Json& entry, std::string_view key, Vec2 usual) {
  const std::optional<Json> given = entry.find(key);
  const Vec2 point = given ? to_point(*given) : usual;
  if (std::isinf(point.x) || std::isinf(point.y)) given->fail("this is not finite");
  return point;
}

class LevelKeys {
 public:
  explicit LevelKeys(LevelParts& parts) : parts_(parts) {}

  void add_label(const Json& entry) {
    Label label{text_at(entry, "name"),
                text_at(entry, "class"),
                {},
                label_at(entry, "parent"),
                flag_at(entry, "is_layer")};
    if (const std::optional<Json> properties = entry.find("properties")) {
      for (const Json& member : properties->members())
        label.properties.push_back({member.key(), member.string()});
    }
    parts_.labels.push_back(std::move(label));
  }

  void add_object(const Json& entry) {
    LevelParts::Object object{Rect{}, tags_of(entry), label_at(entry, "layer"),
                              point_at(entry, "position", {0, 0}), flag_at(entry, "is_marker")};
    int forms = 0;
    const auto numbers = [&](const char* key, std::size_t count, std::string_view form) {
      std::vector<float> all;
      const std::optional<Json> given = entry.find(key);
      for (const Json& field : given ? given->elements(count, form) : std::vector<Json>())
        all.push_back(to_float(field));
      forms += given ? 1 : 0;
      return all;
    };
    if (const auto n = numbers("rect", 4, "[min_x, min_y, max_x, max_y]"); !n.empty())
      object.shape = Rect{{n[0], n[1]}, {n[2], n[3]}};
    if (const auto n = numbers("circle", 3, "[x, y, radius]"); !n.empty())
      object.shape = Circle{{n[0], n[1]}, n[2]};
    if (const auto n = numbers("capsule", 5, "[a_x, a_y, b_x, b_y, radius]"); !n.empty())
      object.shape = Capsule{{n[0], n[1]}, {n[2], n[3]}, n[4]};
    if (const auto n = numbers("pose", 6, "[x, y, cos, sin, scale_x, scale_y]"); !n.empty()) {
      object.shape = LevelParts::Posed{outline_at(entry), {n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}};
      if (outline_at(entry) == no_index) entry.fail(R"("outline" is missing)");
    } else if (outline_at(entry) != no_index) {
      object.shape = LevelParts::Posed{outline_at(entry)};
      ++forms;
    }
    if (forms != 1)
      entry.fail(R"(expected exactly one of "rect", "circle", "capsule" and "outline")");
    parts_.objects.push_back(object);
  }

  void add_tileset(const Json& entry) {
    LevelParts::Tileset& tileset = parts_.tilesets.emplace_back();
    for (const Json& tile : entry.elements()) {
      std::vector<LevelParts::TileShape>& shapes = tileset.emplace_back();
      for (const Json& shape : tile.elements())
        shapes.push_back({outline_at(shape), tags_of(shape)});
      if (shapes.size() > max_shapes_of_tile)
        tile.fail("more than the limit of " + std::to_string(max_shapes_of_tile) + " shapes");
    }
  }

  void add_map(const Json& entry) {
    if (parts_.maps.size() == max_maps)
      entry.fail("more than the limit of " + std::to_string(max_maps) + " maps");
    LevelParts::Map map{{},
                        0,
                        point_at(entry, "tile_size", {1, 1}),
                        point_at(entry, "origin", {0, 0}),
                        entry_at(entry, "tileset", parts_.tilesets.size()),
                        label_at(entry, "layer")};
    if (map.tileset == no_index) entry.fail(R"("tileset" is missing)");
    if (map.tile_size.x == 0 || map.tile_size.y == 0) entry.at("tile_size").fail("a side is 0");
    const std::size_t values = parts_.tilesets[map.tileset].size();
    if (values == 0) entry.at("tileset").fail("that tileset has no values");
    for (const Json& row : entry.at("rows").elements()) {
      const std::size_t before = map.cells.size();
      if (!append_csv(row.string(), map.cells)) row.fail("expected whole numbers and commas");
      if (before == 0) map.columns = map.cells.size();
      if (map.cells.size() - before != map.columns || map.columns == 0)
        row.fail("every row must have the same number of cells, and at least one");
      if (*std::max_element(map.cells.begin() + static_cast<std::ptrdiff_t>(before),
                            map.cells.end()) >= values)
        row.fail("a value is not in the tileset, which has " + std::to_string(values));
    }
    for (const auto& [key, steps] :
         {std::pair("first", &map.first), std::pair("across", &map.across),
          std::pair("down", &map.down)}) {
      const std::optional<Json> given = entry.find(key);
      for (std::size_t i = 0; given && i < 2; ++i) {
        (*steps)[i] = static_cast<std::int32_t>(
            given->elements(2, "[column, row]")[i].whole(INT32_MIN, INT32_MAX));
      }
    }
    parts_.maps.push_back(std::move(map));
  }

 private:
  std::uint32_t label_at(const Json& entry, std::string_view key) const {
    return entry_at(entry, key, parts_.labels.size());
  }
  std::uint32_t outline_at(const Json& entry) const {
    return entry_at(entry, "outline", parts_.outlines.size());
  }

  LevelParts::Tags tags_of(const Json& entry) const {
    const std::string role = text_at(entry, "role");
    if (!role.empty() && role != "solid" && role != "one_way")
      entry.at("role").fail(R"(expected "solid" or "one_way", found )" + files::excerpt(role));
    const std::optional<Json> id = entry.find("id");
    return {role.empty()      ? 0
            : role == "solid" ? Level::solid
                              : Level::one_way,
            id ? static_cast<std::uint32_t>(id->whole(0, UINT32_MAX)) : 0, label_at(entry, "label"),
            label_at(entry, "shape_label")};
  }

  LevelParts& parts_;
};

}  // namespace

void read_level_keys(const Json& root, LevelParts& parts) {
  LevelKeys keys(parts);
  for (const Json& label : root.list("labels")) keys.add_label(label);
  for (const Json& object : root.list("objects")) keys.add_object(object);
  for (const Json& tileset : root.list("tilesets")) keys.add_tileset(tileset);
  for (const Json& map : root.list("maps")) keys.add_map(map);
}

}  // namespace graze::levels
