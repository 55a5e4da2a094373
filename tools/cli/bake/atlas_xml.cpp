#include <algorithm>
#include <optional>
#include <pugixml.hpp>

#include "cli/bake/atlas.hpp"
#include "cli/io/error.hpp"
#include "cli/io/text.hpp"

namespace graze::cli {
namespace {

/// pugixml's offsets are into the file as UTF-8.
std::string place_of(std::ptrdiff_t offset, std::string_view bytes) {
  return place_in_text(searchable(bytes),
                       static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)));
}

/// A SubTexture, with what it takes to say where it stands.
struct Element {
  pugi::xml_node node;
  std::string_view bytes;
  std::string_view file;

  [[noreturn]] void fail(const std::string& cause) const {
    throw FileError(file, place_of(node.offset_debug() - 1, bytes), cause);
  }

  std::optional<std::string> find(const std::string& name) const {
    std::optional<std::string> value;
    for (const pugi::xml_attribute attribute : node.attributes()) {
      if (name != attribute.name()) continue;
      if (value) fail("the SubTexture has \"" + name + "\" twice");
      value = attribute.value();
    }
    return value;
  }

  std::string at(const std::string& name) const {
    const std::optional<std::string> value = find(name);
    if (!value) fail("the SubTexture has no \"" + name + "\"");
    if (!is_utf8(*value)) fail(not_unicode);
    return *value;
  }

  double texels(const std::string& name, int min) const {
    const std::optional<double> value = atlas_number(parse_number(at(name)), min);
    if (!value) fail(name + ": " + expected_atlas_number(min) + ", not " + excerpt(at(name)));
    return *value;
  }

  double texels_or_zero(const std::string& name, int min) const {
    return find(name) ? texels(name, min) : 0;
  }

  bool flag(const std::string& name) const {
    const std::string value = find(name).value_or("false");
    if (value == "true" || value == "True" || value == "TRUE" || value == "1") return true;
    if (value == "false" || value == "False" || value == "FALSE" || value == "0") return false;
    fail("\"" + name + "\" must be true or false, not " + excerpt(value));
  }
};

Frame read_frame(const Element& element) {
  constexpr int lowest = -max_image_side;
  Frame frame{.name = element.at("name"),
              .corner = {element.texels("x", lowest), element.texels("y", lowest)},
              .size = {element.texels("width", 0), element.texels("height", 0)},
              .untrimmed = {element.texels_or_zero("frameWidth", 0),
                            element.texels_or_zero("frameHeight", 0)},
              .rotated = element.flag("rotated"),
              .flip_x = element.flag("flipX"),
              .flip_y = element.flag("flipY")};
  // Unlike JSON, this format gives the size as it lies in the sheet.
  frame.size = frame.size_in_sheet();
  if (frame.untrimmed.x > 0 && frame.untrimmed.y > 0) {
    frame.offset = {-element.texels_or_zero("frameX", lowest),
                    -element.texels_or_zero("frameY", lowest)};
  } else {
    frame.untrimmed = frame.size;
  }
  // The flips are HaxeFlixel's, which mirrors the whole untrimmed frame.
  if (frame.flip_x) frame.offset.x = frame.untrimmed.x - frame.size.x - frame.offset.x;
  if (frame.flip_y) frame.offset.y = frame.untrimmed.y - frame.size.y - frame.offset.y;
  return frame;
}

}  // namespace

std::vector<Atlas> read_xml_atlas(std::string_view bytes, std::string_view file) {
  if (bytes.empty()) throw FileError(file, "the file is empty");
  pugi::xml_document document;
  if (const pugi::xml_parse_result parsed = document.load_buffer(bytes.data(), bytes.size());
      !parsed) {
    throw FileError(file, place_of(parsed.offset, bytes),
                    std::string("not valid XML: ") + parsed.description());
  }
  std::vector<Atlas> atlases;
  for (const pugi::xml_node root : document.children("TextureAtlas")) {
    Atlas& atlas = atlases.emplace_back();
    atlas.image = root.attribute("imagePath").value();
    for (const pugi::xml_node node : root.children("SubTexture")) {
      atlas.frames.push_back(read_frame({node, bytes, file}));
    }
  }
  return atlases;
}

}  // namespace graze::cli
