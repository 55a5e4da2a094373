#include <optional>

#include "cli/bake/atlas.hpp"
#include "cli/io/json.hpp"
#include "cli/io/text.hpp"

namespace graze::cli {
namespace {

/// Exporters that fill in text templates may quote their numbers, which JavaScript engines accept.
double texels(const Json& value, int min) {
  const std::optional<double> number = atlas_number(
      value.type() == Json::Type::string ? parse_number(value.string()) : value.number(), min);
  if (!number) value.fail(expected_atlas_number(min));
  return *number;
}

Texels corner_of(const Json& object) {
  return {texels(object.at("x"), -max_image_side), texels(object.at("y"), -max_image_side)};
}

Texels size_of(const Json& object) {
  return {texels(object.at("w"), 0), texels(object.at("h"), 0)};
}

bool flag(const Json& object, std::string_view key, bool if_absent) {
  const std::optional<Json> value = object.find(key);
  return value ? value->boolean() : if_absent;
}

Frame read_frame(const Json& entry, const std::string& name) {
  const Json place = entry.at("frame");
  // `w` and `h` are those of the upright sprite, even when it is rotated.
  Frame frame{name, corner_of(place), size_of(place)};
  frame.rotated = flag(entry, "rotated", false);
  frame.untrimmed = frame.size;
  if (flag(entry, "trimmed", entry.find("spriteSourceSize").has_value())) {
    frame.offset = corner_of(entry.at("spriteSourceSize"));
    frame.untrimmed = size_of(entry.at("sourceSize"));
  }
  return frame;
}

Atlas read_sheet(const Json& frames, const std::optional<Json>& details) {
  Atlas atlas;
  const auto detail = [&](const char* key) { return details ? details->find(key) : std::nullopt; };
  if (const auto image = detail("image")) atlas.image = image->string();
  if (const auto size = detail("size")) atlas.size = size_of(*size);
  if (const auto packs = detail("related_multi_packs")) {
    for (const Json& pack : packs->elements()) atlas.related.push_back(pack.string());
  }
  if (frames.type() == Json::Type::array) {
    for (const Json& entry : frames.elements()) {
      atlas.frames.push_back(read_frame(entry, entry.at("filename").string()));
    }
  } else {
    for (const Json& entry : frames.members()) {
      atlas.frames.push_back(read_frame(entry, entry.key()));
    }
  }
  return atlas;
}

}  // namespace

std::vector<Atlas> read_json_atlas(std::string_view bytes, std::string_view file) {
  const Json root = Json::parse(bytes, file);
  std::vector<Atlas> atlases;
  if (root.type() != Json::Type::object) return atlases;
  if (const auto frames = root.find("frames")) {
    atlases.push_back(read_sheet(*frames, root.find("meta")));
  } else if (const auto textures = root.find("textures")) {
    // TexturePacker's form for Phaser, which lists several sheets.
    for (const Json& texture : textures->elements()) {
      atlases.push_back(read_sheet(texture.at("frames"), texture));
    }
  }
  return atlases;
}

}  // namespace graze::cli
