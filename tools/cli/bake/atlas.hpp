#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/bake/image.hpp"

namespace graze::cli {

/// One sprite of a sheet.
struct Frame {
  std::string name;
  /// The top-left corner of its texels in the sheet.
  int x = 0;
  int y = 0;
  /// Of those texels, when upright.
  Size size{};
  /// The sheet holds them turned a quarter turn clockwise.
  bool rotated = false;
  /// Where they belong in the untrimmed frame.
  int offset_x = 0;
  int offset_y = 0;
  Size untrimmed{};

  Size size_in_sheet() const { return rotated ? Size{size.height, size.width} : size; }
};

struct Atlas {
  /// The sheet's path as the file gives it; empty if it gives none.
  std::string image;
  /// The size that the file expects of the sheet.
  std::optional<Size> size;
  std::vector<Frame> frames;
};

// Both readers give one atlas for each sheet that the file describes, and so none for well-formed
// JSON or XML of another kind. Otherwise they throw `FileError`, naming `file`.

/// TexturePacker's and Aseprite's JSON, as a hash or an array.
std::vector<Atlas> read_json_atlas(std::string_view bytes, std::string_view file);

/// Starling's and Sparrow's XML.
std::vector<Atlas> read_xml_atlas(std::string_view bytes, std::string_view file);

/// The frame's texels, upright. The frame must lie inside `sheet`.
Image cut_out(const Image& sheet, const Frame& frame);

}  // namespace graze::cli
