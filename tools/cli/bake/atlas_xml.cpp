#include <algorithm>
#include <optional>
#include <sstream>

#include "cli/bake/atlas.hpp"
#include "cli/bake/mesh.hpp"
#include "cli/io/files.hpp"
#include "files/xml.hpp"

namespace graze::cli {
namespace {

/// An XML element, with what it takes to say where it stands.
struct Element {
  pugi::xml_node node;
  const XmlFile& file;

  [[noreturn]] void fail(const std::string& cause) const { file.fail(node, cause); }

  std::string subject() const { return std::string("the ") + node.name(); }

  std::optional<std::string> find(const std::string& name) const {
    std::optional<std::string> value;
    for (const pugi::xml_attribute attribute : node.attributes()) {
      if (name != attribute.name()) continue;
      if (value) fail(subject() + " has \"" + name + "\" twice");
      value = attribute.value();
    }
    return value;
  }

  std::string at(const std::string& name) const {
    const std::optional<std::string> value = find(name);
    if (!value) fail(subject() + " has no \"" + name + "\"");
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

/// Starling's form of a frame.
Frame read_sub_texture(const Element& element) {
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

/// The numbers in a child element, which white space or commas set apart.
MeshLists::List listed_numbers(const Element& element, const char* name, const Frame& frame) {
  const pugi::xml_node list = element.node.child(name);
  if (!list.next_sibling(name).empty()) {
    refuse_mesh(frame, element.file.name(), std::string(name) + " is given twice");
  }
  std::string text;
  for (const pugi::xml_node piece : list.children()) text.append(piece.value()).append(" ");
  std::replace(text.begin(), text.end(), ',', ' ');
  std::istringstream words(text);
  MeshLists::List numbers;
  for (std::string word; words >> word;) numbers.push_back(parse_number(word));
  return numbers;
}

/// The form of a frame in TexturePacker's generic XML.
Frame read_sprite(const Element& element) {
  constexpr int lowest = -max_image_side;
  const std::string rotated = element.find("r").value_or("n");
  if (rotated != "y" && rotated != "n")
    element.fail("\"r\" must be y or n, not " + excerpt(rotated));
  Frame frame{
      .name = element.at("n"),
      .corner = {element.texels("x", lowest), element.texels("y", lowest)},
      .size = {element.texels("w", 0), element.texels("h", 0)},
      .offset = {element.texels_or_zero("oX", lowest), element.texels_or_zero("oY", lowest)},
      .rotated = rotated == "y"};
  // `w` and `h` are as the sprite lies in the sheet, but `oW` and `oH` are upright.
  frame.size = frame.size_in_sheet();
  frame.untrimmed = {element.find("oW") ? element.texels("oW", 0) : frame.size.x,
                     element.find("oH") ? element.texels("oH", 0) : frame.size.y};
  const MeshLists mesh{listed_numbers(element, "vertices", frame),
                       listed_numbers(element, "verticesUV", frame),
                       listed_numbers(element, "triangles", frame)};
  frame.triangles = triangles_of(mesh, frame, element.file.name());
  return frame;
}

}  // namespace

std::vector<Atlas> read_xml_atlas(std::string_view bytes, std::string_view file) {
  const XmlFile xml(std::string(bytes), file);
  std::vector<Atlas> atlases;
  for (const pugi::xml_node root : xml.document().children("TextureAtlas")) {
    Atlas& atlas = atlases.emplace_back();
    atlas.image = root.attribute("imagePath").value();
    for (const pugi::xml_node node : root.children("SubTexture")) {
      atlas.frames.push_back(read_sub_texture({node, xml}));
    }
    for (const pugi::xml_node node : root.children("sprite")) {
      atlas.frames.push_back(read_sprite({node, xml}));
    }
  }
  return atlases;
}

}  // namespace graze::cli
