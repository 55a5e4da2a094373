#include <algorithm>
#include <optional>
#include <pugixml.hpp>

#include "cli/bake/atlas.hpp"
#include "cli/bake/numbers.hpp"
#include "cli/io/error.hpp"
#include "cli/io/text.hpp"

namespace graze::cli {
namespace {

/// A SubTexture, with what it takes to say where it stands.
struct Element {
  pugi::xml_node node;
  std::string_view text;
  std::string_view file;

  [[noreturn]] void fail(const std::string& cause) const {
    const auto offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 1));
    throw FileError(file, place_in_text(text, offset - 1), cause);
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
    return *value;
  }

  int integer(const std::string& name, int min) const {
    const std::optional<int> value = parse_whole(at(name), min, max_image_side);
    if (!value) {
      fail("\"" + name + "\" must be a whole number from " + std::to_string(min) + " to " +
           std::to_string(max_image_side) + ", not " + excerpt(at(name)));
    }
    return *value;
  }

  int integer_or_zero(const std::string& name, int min) const {
    return find(name) ? integer(name, min) : 0;
  }

  bool flag(const std::string& name) const {
    const std::string value = find(name).value_or("false");
    if (value == "true" || value == "True" || value == "TRUE" || value == "1") return true;
    if (value == "false" || value == "False" || value == "FALSE" || value == "0") return false;
    fail("\"" + name + "\" must be true or false, not " + excerpt(value));
  }
};

Frame read_frame(const Element& element) {
  Frame frame{element.at("name"),
              element.integer("x", -max_image_side),
              element.integer("y", -max_image_side),
              {element.integer("width", 0), element.integer("height", 0)},
              element.flag("rotated")};
  // Unlike JSON, this format gives the size as it lies in the sheet.
  frame.size = frame.size_in_sheet();
  frame.untrimmed = {element.integer_or_zero("frameWidth", 0),
                     element.integer_or_zero("frameHeight", 0)};
  if (frame.untrimmed.width > 0 && frame.untrimmed.height > 0) {
    frame.offset_x = -element.integer_or_zero("frameX", -max_image_side);
    frame.offset_y = -element.integer_or_zero("frameY", -max_image_side);
  } else {
    frame.untrimmed = frame.size;
  }
  return frame;
}

}  // namespace

std::vector<Atlas> read_xml_atlas(std::string_view bytes, std::string_view file) {
  const std::string text = decode_text(bytes, file);
  if (text.empty()) throw FileError(file, "the file is empty");
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    throw FileError(file, place_in_text(text, static_cast<std::size_t>(parsed.offset)),
                    std::string("not valid XML: ") + parsed.description());
  }
  std::vector<Atlas> atlases;
  for (const pugi::xml_node root : document.children("TextureAtlas")) {
    Atlas& atlas = atlases.emplace_back();
    atlas.image = root.attribute("imagePath").value();
    for (const pugi::xml_node node : root.children("SubTexture")) {
      atlas.frames.push_back(read_frame({node, text, file}));
    }
  }
  return atlases;
}

}  // namespace graze::cli
