#pragma once

// A level together with the points that its outlines were made from, for drawing and saving it.

#include <cstddef>
#include <graze/level_parts.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace graze::levels {

/// The highest cell value, and the most shapes that the tiles of a file may have.
inline constexpr std::uint32_t max_tile_values = 1U << 18U;
/// The most shapes of one tile that differ in class or properties.
inline constexpr std::size_t max_shapes_of_tile = 8;
inline constexpr std::size_t max_maps = std::size_t{1} << 16U;

/// One polygon or chain of an outline.
struct Stroke {
  std::vector<Vec2> points;
  bool closed;
  float radius = 0;
  /// Whether it crosses itself, which it does only at its corners.
  bool even_odd = false;
};

Stroke stroke_of(const Rect& box);
/// The rect, if the strokes are one polygon that is a rect.
std::optional<Rect> rect_of(const std::vector<Stroke>& strokes);
/// Throws `std::invalid_argument` as `Outline::polygon` does.
Outline outline_of(const Stroke& stroke);

struct Drawing {
  LevelParts parts;
  /// For each of the outlines.
  std::vector<std::vector<Stroke>> strokes;
};

/// Appends the numbers of comma-separated text to `cells`. Returns false at anything else.
bool append_csv(std::string_view text, std::vector<std::uint32_t>& cells);

/// The message of the library's exception, without its first word.
std::string cause_of(const std::exception& error);

}  // namespace graze::levels
