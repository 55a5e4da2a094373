#include <optional>

#include "cli/bake/atlas.hpp"
#include "cli/bake/mesh.hpp"
#include "cli/io/files.hpp"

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

std::optional<double> mesh_number(const Json& value) {
  if (value.type() == Json::Type::string) return parse_number(value.string());
  return value.type() == Json::Type::number ? std::optional(value.number()) : std::nullopt;
}

/// The numbers of a list of arrays, each of `width` numbers.
MeshLists::List mesh_list(const Json& entry, const std::string& key, std::size_t width,
                          const Frame& frame, std::string_view file) {
  MeshLists::List numbers;
  const std::optional<Json> list = entry.find(key);
  if (!list) return numbers;
  if (list->type() != Json::Type::array) refuse_mesh(frame, file, key + ": expected an array");
  for (const Json& item : list->elements()) {
    const auto values = item.type() == Json::Type::array ? item.elements() : std::vector<Json>();
    if (values.size() != width) {
      refuse_mesh(frame, file,
                  key + "[" + std::to_string(numbers.size() / width) + "]: expected an array of " +
                      std::to_string(width) + " numbers");
    }
    for (const Json& value : values) numbers.push_back(mesh_number(value));
  }
  return numbers;
}

Frame read_frame(const Json& entry, const std::string& name, std::string_view file) {
  const Json place = entry.at("frame");
  // `w` and `h` are those of the upright sprite, even when it is rotated.
  Frame frame{name, corner_of(place), size_of(place)};
  frame.rotated = flag(entry, "rotated", false);
  frame.untrimmed = frame.size;
  if (flag(entry, "trimmed", entry.find("spriteSourceSize").has_value())) {
    frame.offset = corner_of(entry.at("spriteSourceSize"));
    frame.untrimmed = size_of(entry.at("sourceSize"));
  }
  const MeshLists mesh{mesh_list(entry, "vertices", 2, frame, file),
                       mesh_list(entry, "verticesUV", 2, frame, file),
                       mesh_list(entry, "triangles", 3, frame, file)};
  frame.triangles = triangles_of(mesh, frame, file);
  return frame;
}

Atlas read_sheet(const Json& frames, const std::optional<Json>& details, std::string_view file) {
  Atlas atlas;
  const auto detail = [&](const char* key) { return details ? details->find(key) : std::nullopt; };
  if (const auto image = detail("image")) atlas.image = image->string();
  if (const auto size = detail("size")) atlas.size = size_of(*size);
  if (const auto packs = detail("related_multi_packs")) {
    for (const Json& pack : packs->elements()) atlas.related.push_back(pack.string());
  }
  if (frames.type() == Json::Type::array) {
    for (const Json& entry : frames.elements()) {
      atlas.frames.push_back(read_frame(entry, entry.at("filename").string(), file));
    }
  } else {
    for (const Json& entry : frames.members()) {
      atlas.frames.push_back(read_frame(entry, entry.key(), file));
    }
  }
  return atlas;
}

}  // namespace

std::vector<Atlas> read_json_atlas(std::string_view bytes, std::string_view file) {
  const Json root = parse_json(bytes, file);
  std::vector<Atlas> atlases;
  if (root.type() != Json::Type::object) return atlases;
  if (const auto frames = root.find("frames")) {
    atlases.push_back(read_sheet(*frames, root.find("meta"), file));
  } else if (const auto textures = root.find("textures")) {
    // TexturePacker's form for Phaser, which lists several sheets.
    for (const Json& texture : textures->elements()) {
      atlases.push_back(read_sheet(texture.at("frames"), texture, file));
    }
  }
  return atlases;
}

}  // namespace graze::cli
