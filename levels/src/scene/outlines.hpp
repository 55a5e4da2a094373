#pragma once

#include <cstddef>
#include <graze/outline.hpp>
#include <vector>

#include "files/json.hpp"
#include "scene/drawing.hpp"

namespace graze::levels {

using files::Json;

/// Over all outlines of a scene, where each level of a join counts its points again.
inline constexpr std::size_t max_scene_points = std::size_t{1} << 20U;

float to_float(const Json& value);
Vec2 to_point(const Json& value, std::string_view form = "[x, y]");
/// As `[min_x, min_y, max_x, max_y]`.
Rect to_rect(const Json& value);

/// Reads the entries of a scene's "outlines".
class OutlineReader {
 public:
  explicit OutlineReader(int version) : version_(version) {}

  /// Adds what it is made of to `strokes`. Throws `FileError`.
  Outline read(const Json& entry, std::vector<Stroke>& strokes);

 private:
  Outline build(const Json& entry, std::vector<Stroke>& strokes);
  void count(const Json& place, std::size_t points);

  int version_;
  std::size_t points_ = 0;
};

}  // namespace graze::levels
