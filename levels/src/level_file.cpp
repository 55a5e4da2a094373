// `read_level`: tells the kind of a file by what it holds, and never by its name.

#include <graze/level_file.h>

#include <graze/level_file.hpp>
#include <graze/level_handle.hpp>

#include "files/json_text.hpp"
#include "files/text.hpp"
#include "ldtk.hpp"
#include "reading.hpp"
#include "scene/scene_file.hpp"
#include "tiled/map.hpp"

namespace graze {

using namespace levels;

Drawing levels::read_drawing(const Path& path, int depth, const LevelFiles* files) {
  Reading reading(path, files);
  const Element root = Element::open(reading);
  const Json* const json = root.json();
  try {
    if (json != nullptr && json->find("format"))
      return level_of(read_scene_file(*json, reading.name()));
    if (json != nullptr && json->find("defs")) {
      read_ldtk(*json, depth, reading);
    } else if (json != nullptr && json->find("layerInstances")) {
      reading.fail("this is one level of an LDtk project; give the project's .ldtk file");
    } else if (json != nullptr ? json->find("layers").has_value() : root.tag() == "map") {
      read_tiled(root, reading);
    } else {
      reading.fail("this is not a Tiled map, an LDtk project or a graze-scene file");
    }
  } catch (const std::invalid_argument& error) {
    reading.fail(cause_of(error));
  }
  return std::move(reading.level);
}

void levels::select_solids(LevelParts& parts, const LevelOptions& options, bool needs_solids,
                           const Path& path) try {
  parts.select(options.solid, options.one_way);
  if (needs_solids) parts.require_solids();
} catch (const std::invalid_argument& error) {
  throw std::invalid_argument(files::one_line(files::name_of(path) + ": " + cause_of(error)));
}

namespace {

Level level_in(const Path& path, const LevelOptions& options, const LevelFiles* files) {
  LevelParts parts = read_drawing(path, options.depth, files).parts;
  select_solids(parts, options, true, path);
  return Level(std::move(parts));
}

}  // namespace

Level read_level(const Path& path, const LevelOptions& options) {
  return level_in(path, options, nullptr);
}

Level read_level(const Path& path, const LevelOptions& options, const LevelFiles& files) {
  return level_in(path, options, &files);
}

}  // namespace graze

graze_status graze_read_level(const char* path, const graze_level_options* options,
                              graze_level** out) {
  using namespace graze;
  struct Arguments {
    const char* path;
    graze_level_options options;
  } const given{path, options != nullptr ? *options : graze_level_options{}};
  const auto make = [](const void* context, const std::vector<std::string>& solid,
                       const std::vector<std::string>& one_way) {
    const Arguments& own = *static_cast<const Arguments*>(context);
    if (own.path == nullptr) throw std::invalid_argument("path is null");
    const LevelFiles files = [&](const Path& wanted) -> std::optional<std::string> {
      std::size_t size = 0;
      const std::u8string name = wanted.generic_u8string();
      const void* bytes = own.options.read_file(own.options.context,
                                                reinterpret_cast<const char*>(name.c_str()), &size);
      if (bytes == nullptr) return std::nullopt;
      return std::string(static_cast<const char*>(bytes), std::min(size, max_file_bytes + 1));
    };
    return level_in(reinterpret_cast<const char8_t*>(own.path), {solid, one_way, own.options.depth},
                    own.options.read_file != nullptr ? &files : nullptr);
  };
  return detail::make_level(__func__, &given.options.selectors, make, &given, out);
}
