#pragma once

#include <cstddef>
#include <graze/outline.hpp>
#include <vector>

#include "cli/io/json.hpp"

namespace graze::cli {

/// Over all outlines of a scene, where each level of a join counts its points again.
inline constexpr std::size_t max_scene_points = std::size_t{1} << 20U;

/// One polygon or chain of an outline, for drawing it.
struct Stroke {
  std::vector<Vec2> points;
  bool closed;
  float radius;
};

float to_float(const Json& value);
/// As `[min_x, min_y, max_x, max_y]`.
Rect to_rect(const Json& value);

/// Reads the entries of a scene's "outlines".
class OutlineReader {
 public:
  /// Adds what it is made of to `strokes`. Throws `FileError`.
  Outline read(const Json& entry, std::vector<Stroke>& strokes);

 private:
  Outline build(const Json& entry, std::vector<Stroke>& strokes);
  void count(const Json& place, std::size_t points);

  std::size_t points_ = 0;
};

}  // namespace graze::cli
