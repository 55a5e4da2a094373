#include <algorithm>
#include <iostream>

#include "cli/commands/commands.hpp"
#include "cli/scene/level_text.hpp"
#include "cli/scene/picture.hpp"
#include "reading.hpp"

namespace graze::cli {
namespace {

std::string summary_of(const LevelParts& level) {
  std::size_t solid = 0;
  std::size_t one_way = 0;
  const auto count = [&](const LevelParts::Tags& tags) {
    solid += tags.layers == Level::solid ? 1 : 0;
    one_way += tags.layers == Level::one_way ? 1 : 0;
  };
  for (const LevelParts::Object& object : level.objects) count(object.tags);
  for (const LevelParts::Map& map : level.maps) {
    for (const std::uint32_t value : map.cells) {
      for (const LevelParts::TileShape& shape : level.tilesets[map.tileset][value])
        count(shape.tags);
    }
  }
  return std::to_string(solid) + " solid and " + std::to_string(one_way) + " one-way shapes";
}

/// A property with many values shows the first few.
void print_offers(std::ostream& out, const LevelParts& level) {
  constexpr std::size_t most_values = 6;
  constexpr std::size_t longest = 100;
  const std::vector<std::string> offers = level.selectors();
  out << (offers.empty() ? "" : "Selectors for --solid and --one-way:\n");
  for (const std::string_view kind : {"layer=", "class=", "value=", "property="}) {
    std::string_view property;
    std::size_t values = 0;
    for (const std::string_view offer : offers) {
      if (!offer.starts_with(kind)) continue;
      const std::string_view name = kind == "property=" ? offer.substr(0, offer.find(':')) : offer;
      values = name == std::exchange(property, name) ? values + 1 : 0;
      if (values > most_values + 1) continue;
      const std::string line = values > most_values ? one_line(name) + ":..." : one_line(offer);
      out << "  " << (line.size() <= longest ? line : excerpt(offer)) << '\n';
    }
  }
}

std::string level_picture(const levels::Drawing& level, const std::string& path) {
  Scene scene{{}, {}, ProxyBuffer(std::span<const Proxy>()), {}};
  scene.version = 3;
  scene.posed.table = level.parts.outlines;
  scene.outline_names.resize(level.strokes.size());
  scene.strokes = level.strokes;
  const Marking marking{add_solids(level.parts, scene), "one-way", summary_of(level.parts)};
  return marked_picture(scene, marking, path);
}

}  // namespace

int run_level(const LevelArguments& arguments) {
  const auto& [path, options, output, svg] = arguments;
  for (const auto& [file, kind] : {std::pair(&output, Output::level), {&svg, Output::picture}}) {
    if (!*file) continue;
    (*file)->refuse_to_overwrite(path);
    (*file)->check(kind);
  }
  levels::Drawing level = levels::read_drawing(path, options.depth);
  levels::select_solids(level.parts, options, output || svg, path);

  const std::string picture = svg ? level_picture(level, path) : "";
  if (output) {
    const std::string text = level_text(level);
    // A level near the limits may be too large for a scene, which must never be written.
    if (text.size() > max_scene_bytes) throw FileError(path, "too large for a graze-scene file");
    read_scene(text, path + ", as a graze-scene file");
    output->write(Output::level, text);
  }
  if (svg) svg->write(Output::picture, picture);

  const bool has_printed = (output && output->name() == "-") || (svg && svg->name() == "-");
  std::ostream& out = has_printed ? std::cerr : std::cout;
  out << one_line(path) << ": " << summary_of(level.parts) << '\n';
  if (!output && !svg) print_offers(out, level.parts);
  return 0;
}

}  // namespace graze::cli
