#include <optional>

#include "cli/bake/atlas.hpp"
#include "cli/bake/numbers.hpp"
#include "cli/io/json.hpp"

namespace graze::cli {
namespace {

/// Exporters that fill in text templates may quote their numbers, which JavaScript engines accept.
int integer(const Json& value, int min) {
  if (value.type() == Json::Type::string) {
    if (const auto quoted = parse_whole(value.string(), min, max_image_side)) return *quoted;
  }
  return static_cast<int>(value.integer(min, max_image_side));
}

int coordinate(const Json& object, std::string_view key) {
  return integer(object.at(key), -max_image_side);
}

Size size_of(const Json& object) {
  return {integer(object.at("w"), 0), integer(object.at("h"), 0)};
}

bool flag(const Json& object, std::string_view key, bool if_absent) {
  const std::optional<Json> value = object.find(key);
  return value ? value->boolean() : if_absent;
}

Frame read_frame(const Json& entry, const std::string& name) {
  const Json place = entry.at("frame");
  // `w` and `h` are those of the upright sprite, even when it is rotated.
  Frame frame{name, coordinate(place, "x"), coordinate(place, "y"), size_of(place)};
  frame.rotated = flag(entry, "rotated", false);
  frame.untrimmed = frame.size;
  if (flag(entry, "trimmed", entry.find("spriteSourceSize").has_value())) {
    const Json kept = entry.at("spriteSourceSize");
    frame.offset_x = coordinate(kept, "x");
    frame.offset_y = coordinate(kept, "y");
    frame.untrimmed = size_of(entry.at("sourceSize"));
  }
  return frame;
}

Atlas read_sheet(const Json& frames, const std::optional<Json>& details) {
  Atlas atlas;
  if (const auto image = details ? details->find("image") : std::nullopt) {
    atlas.image = image->string();
  }
  if (const auto size = details ? details->find("size") : std::nullopt) atlas.size = size_of(*size);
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
