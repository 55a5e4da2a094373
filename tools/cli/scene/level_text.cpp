#include "cli/scene/level_text.hpp"

#include <cmath>

#include "cli/io/files.hpp"

namespace graze::cli {

namespace {

/// `text(item)` for each item, between brackets. `gap` comes before each.
template <class Items, class Text>
std::string listed(const Items& items, Text text, const char* gap = "") {
  std::string all = "[";
  for (const auto& item : items)
    all.append(all.size() > 1 ? "," : "").append(gap).append(text(item));
  return all + ']';
}

std::string floats_text(std::initializer_list<float> numbers) {
  return listed(numbers, [](float number) {
    return std::isinf(number) ? (number > 0 ? "1e39" : "-1e39") : number_text(number);
  });
}

std::string point_text(Vec2 point) { return floats_text({point.x, point.y}); }

/// A JSON object, without the members that have their usual values.
class Members {
 public:
  Members& add(std::string_view key, const std::string& json, bool is_needed = true) {
    if (is_needed)
      text_.append(text_.empty() ? "" : ", ").append(json_quoted(key)).append(": ").append(json);
    return *this;
  }
  Members& text(std::string_view key, const std::string& value) {
    return add(key, json_quoted(value), !value.empty());
  }
  Members& entry(std::string_view key, std::uint32_t number) {
    return add(key, std::to_string(number), number != no_index);
  }
  Members& steps(std::string_view key, std::array<std::int32_t, 2> own,
                 std::array<std::int32_t, 2> usual) {
    return add(key, listed(own, [](std::int32_t step) { return std::to_string(step); }),
               own != usual);
  }
  Members& tags(const LevelParts::Tags& own) {
    return add("role", own.layers == Level::one_way ? R"("one_way")" : R"("solid")",
               own.layers != 0)
        .add("id", std::to_string(own.id), own.id != 0)
        .entry("label", own.label)
        .entry("shape_label", own.shape_label);
  }
  std::string json() const { return '{' + text_ + '}'; }

 private:
  std::string text_;
};

std::string label_text(const Label& label) {
  Members properties;
  for (const auto& [name, value] : label.properties) properties.add(name, json_quoted(value));
  return Members()
      .text("name", label.name)
      .text("class", label.class_name)
      .add("properties", properties.json(), !label.properties.empty())
      .entry("parent", label.parent)
      .add("is_layer", "true", label.is_layer)
      .json();
}

std::string stroke_text(const levels::Stroke& stroke) {
  return Members()
      .add(stroke.closed ? "polygon" : "chain", listed(stroke.points, point_text))
      .add("radius", number_text(stroke.radius), stroke.radius != 0)
      .add("even_odd", "true", stroke.even_odd)
      .json();
}

std::string outline_text(const std::vector<levels::Stroke>& strokes) {
  return strokes.size() == 1 ? stroke_text(strokes[0])
                             : Members().add("join", listed(strokes, stroke_text)).json();
}

std::string object_text(const LevelParts::Object& object) {
  Members members;
  if (const auto* rect = std::get_if<Rect>(&object.shape))
    members.add("rect", floats_text({rect->min.x, rect->min.y, rect->max.x, rect->max.y}));
  if (const auto* circle = std::get_if<Circle>(&object.shape))
    members.add("circle", floats_text({circle->center.x, circle->center.y, circle->radius}));
  if (const auto* capsule = std::get_if<Capsule>(&object.shape)) {
    const auto [a, b, radius] = *capsule;
    members.add("capsule", floats_text({a.x, a.y, b.x, b.y, radius}));
  }
  if (const auto* posed = std::get_if<LevelParts::Posed>(&object.shape)) {
    const auto [outline, at, turn, scale] = *posed;
    const std::string pose = floats_text({at.x, at.y, turn.cos, turn.sin, scale.x, scale.y});
    members.entry("outline", outline).add("pose", pose, pose != "[0,0,1,0,1,1]");
  }
  const Vec2 position = object.position;
  return members.tags(object.tags)
      .entry("layer", object.layer)
      .add("position", point_text(position), std::isfinite(position.x) && std::isfinite(position.y))
      .add("is_marker", "true", object.is_marker)
      .json();
}

std::string tileset_text(const LevelParts::Tileset& tileset) {
  const auto shape_text = [](const LevelParts::TileShape& shape) {
    return Members().entry("outline", shape.outline).tags(shape.tags).json();
  };
  return listed(
      tileset, [&](const auto& shapes) { return listed(shapes, shape_text); }, "\n   ");
}

std::string map_text(const LevelParts::Map& map) {
  std::vector<std::string> rows;
  for (std::size_t i = 0; i < map.cells.size(); ++i) {
    if (i % map.columns == 0) rows.emplace_back();
    rows.back().append(rows.back().empty() ? "" : ",").append(std::to_string(map.cells[i]));
  }
  return Members()
      .entry("tileset", map.tileset)
      .entry("layer", map.layer)
      .add("tile_size", point_text(map.tile_size))
      .add("origin", point_text(map.origin))
      .steps("first", map.first, {0, 0})
      .steps("across", map.across, {1, 0})
      .steps("down", map.down, {0, 1})
      .add("rows", listed(rows, json_quoted, "\n   "))
      .json();
}

}  // namespace

std::string level_text(const levels::Drawing& level) {
  constexpr const char* gap = "\n  ";
  return R"({"format": "graze-scene", "version": 3,)"
         "\n \"labels\": " +
         listed(level.parts.labels, label_text, gap) +
         ",\n \"outlines\": " + listed(level.strokes, outline_text, gap) +
         ",\n \"objects\": " + listed(level.parts.objects, object_text, gap) +
         ",\n \"tilesets\": " + listed(level.parts.tilesets, tileset_text, gap) +
         ",\n \"maps\": " + listed(level.parts.maps, map_text, gap) + "}\n";
}

}  // namespace graze::cli
