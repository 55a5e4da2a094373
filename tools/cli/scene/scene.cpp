#include "cli/scene/scene.hpp"

#include <utility>

namespace graze::cli {

namespace {

Kind append(const Rect& rect, Scene& scene) {
  scene.rects.push_back(rect);
  return rect_kind;
}

Kind append(const Circle& circle, Scene& scene) {
  scene.circles.push_back(circle);
  return circle_kind;
}

Kind append(const Capsule& capsule, Scene& scene) {
  scene.capsules.push_back(capsule);
  return capsule_kind;
}

Kind append(const LevelParts::Posed& posed, Scene& scene) {
  scene.posed.push_back(posed.outline, {nullptr, posed.position, posed.rotation, posed.scale});
  return outline_kind;
}

}  // namespace

std::string pairing_name(Kind a, Kind b) {
  return std::string(kind_names[a]) + '-' + kind_names[b];
}

std::string shape_name(Kind kind, std::size_t index) {
  return std::string(kind_keys[kind]) + '[' + std::to_string(index) + ']';
}

kit::View Scene::typed(Kind kind) const {
  return std::array<kit::View, all_kinds.size()>{rects.view(), circles.view(), placed.view(),
                                                 capsules.view(), posed.view()}[kind];
}

Marks add_solids(const LevelParts& level, Scene& scene) {
  Marks one_way;
  for (const Kind kind : all_kinds) one_way[kind].resize(scene.size(kind));
  const auto add = [&](const auto& shape, std::uint32_t layers) {
    if (layers != 0) one_way[append(shape, scene)].push_back(layers == Level::one_way);
  };
  for (const LevelParts::Object& object : level.objects)
    std::visit([&](const auto& shape) { add(shape, object.tags.layers); }, object.shape);
  for (const LevelParts::Map& map : level.maps) {
    for (std::size_t i = 0; i < map.cells.size(); ++i) {
      for (const auto& [outline, tags] : level.tilesets[map.tileset][map.cells[i]]) {
        if (tags.layers == 0) continue;
        const Rect cell = tile_rect({map.cells, map.columns, map.tile_size, map.origin}, i);
        outline == no_index ? add(cell, tags.layers)
                            : add(LevelParts::Posed{outline, cell.min}, tags.layers);
      }
    }
  }
  return one_way;
}

Scene scene_of(levels::SceneFile file) {
  Scene scene{{}, {}, ProxyBuffer(file.proxies), std::move(file.proxy_names)};
  scene.version = file.version;
  scene.posed.table = file.level.parts.outlines;
  scene.outline_names = std::move(file.outline_names);
  scene.strokes = std::move(file.level.strokes);
  for (const Rect& rect : file.rects) append(rect, scene);
  for (const Circle& circle : file.circles) append(circle, scene);
  for (const auto& [proxy, position] : file.placed) scene.placed.push_back(proxy, position);
  for (const Capsule& capsule : file.capsules) append(capsule, scene);
  for (const LevelParts::Posed& posed : file.posed) append(posed, scene);
  add_solids(file.level.parts, scene);
  return scene;
}

levels::SceneFile read_scene(std::string_view bytes, std::string_view file) {
  return levels::read_scene_file(parse_json(bytes, file), file);
}

Scene load_scene(const std::string& path) {
  levels::SceneFile file = read_scene(read_file(path, max_scene_bytes), path);
  for (const std::string& warning : file.warnings) report_warning(warning);
  return scene_of(std::move(file));
}

}  // namespace graze::cli
