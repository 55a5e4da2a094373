#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/bake/image.hpp"

namespace graze::cli {

/// A position or a size. Packers write fractions when they scale a sheet.
struct Texels {
  double x = 0;
  double y = 0;

  Size rounded_up() const;
};

Texels texels_of(Size size);

using Triangle = std::array<Texels, 3>;

/// One sprite of a sheet.
struct Frame {
  std::string name;
  /// The top-left corner of its art in the sheet.
  Texels corner{};
  /// Of that art, when upright.
  Texels size{};
  Texels untrimmed{};
  /// Where the art is drawn in the untrimmed frame.
  Texels offset{};
  /// The sheet holds it turned a quarter turn clockwise.
  bool rotated = false;
  /// It is drawn mirrored.
  bool flip_x = false;
  bool flip_y = false;
  /// In the sheet. If there are any, only what they cover is the frame's art.
  std::vector<Triangle> triangles{};

  Texels size_in_sheet() const { return rotated ? Texels{size.y, size.x} : size; }
  /// Where the image from `cut_out` belongs in the untrimmed frame.
  Vec2 origin() const;
};

struct Atlas {
  /// The sheet's path as the file gives it; empty if it gives none.
  std::string image;
  /// The size that the file expects of the sheet.
  std::optional<Texels> size;
  std::vector<Frame> frames;
  /// Other atlas files that an engine loads with this one.
  std::vector<std::string> related;
};

// Both readers give one atlas for each sheet that the file describes, and so none for well-formed
// JSON or XML of another kind. Otherwise they throw `FileError`, naming `file`.

/// TexturePacker's and Aseprite's JSON, as a hash or an array.
std::vector<Atlas> read_json_atlas(std::string_view bytes, std::string_view file);

/// Starling's and Sparrow's XML, and TexturePacker's generic XML.
std::vector<Atlas> read_xml_atlas(std::string_view bytes, std::string_view file);

/// An atlas's number if it is from `min` to `max_image_side`. It is rounded to a binary fraction,
/// so that sums such as 0.7 + 0.3 are exact.
std::optional<double> atlas_number(std::optional<double> number, int min);
/// The message for when it is not.
std::string expected_atlas_number(int min);

/// The frame's art as it is drawn. Where fractions shift it, a texel takes the most opaque of
/// those that it overlaps. What lies outside `sheet`, or outside the frame's triangles, is clear.
Image cut_out(const Image& sheet, const Frame& frame);

}  // namespace graze::cli
