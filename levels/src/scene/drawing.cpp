#include "scene/drawing.hpp"

#include <charconv>

namespace graze::levels {

Stroke stroke_of(const Rect& box) {
  return {{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}, true};
}

std::optional<Rect> rect_of(const std::vector<Stroke>& strokes) {
  if (strokes.size() != 1 || !strokes[0].closed || strokes[0].points.size() != 4)
    return std::nullopt;
  const std::vector<Vec2>& points = strokes[0].points;
  const Vec2 one{points[0].x, points[2].y};
  const Vec2 other{points[2].x, points[0].y};
  if ((points[1] == one && points[3] == other) || (points[1] == other && points[3] == one))
    return Rect::from_corners(points[0], points[2]);
  return std::nullopt;
}

Outline outline_of(const Stroke& stroke) {
  if (stroke.even_odd) return Outline::region({&stroke.points, 1});
  return stroke.closed ? Outline::polygon(stroke.points, stroke.radius)
                       : Outline::chain(stroke.points, stroke.radius);
}

bool append_csv(std::string_view text, std::vector<std::uint32_t>& cells) {
  const char* at = text.data();
  const char* const end = at + text.size();
  const auto skip_spaces = [&] {
    while (at != end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')) ++at;
  };
  for (skip_spaces(); at != end; skip_spaces()) {
    const auto [stop, problem] = std::from_chars(at, end, cells.emplace_back());
    if (problem != std::errc{}) return false;
    at = stop;
    skip_spaces();
    if (at != end && *at++ != ',') return false;
  }
  return true;
}

std::string cause_of(const std::exception& error) {
  const std::string_view message = error.what();
  return std::string(message.substr(message.find(' ') + 1));
}

}  // namespace graze::levels
