#include "scene/outlines.hpp"

#include <array>
#include <limits>
#include <stdexcept>
#include <string>
#include <string_view>

namespace graze::levels {
namespace {

std::string only_form_of(const Json& entry) {
  std::vector<std::string> forms;
  for (const char* key : {"polygon", "chain", "box", "boxes", "join"}) {
    if (entry.find(key)) forms.emplace_back(key);
  }
  if (forms.size() != 1)
    entry.fail(R"(expected exactly one of "polygon", "chain", "box", "boxes" and "join")");
  return forms[0];
}

}  // namespace

float to_float(const Json& value) {
  static_assert(std::numeric_limits<float>::is_iec559, "overflow must round to infinity");
  return static_cast<float>(value.number());
}

Vec2 to_point(const Json& value, std::string_view form) {
  const std::vector<Json> fields = value.elements(2, form);
  return {to_float(fields[0]), to_float(fields[1])};
}

Rect to_rect(const Json& value) {
  const std::vector<Json> fields = value.elements(4, "[min_x, min_y, max_x, max_y]");
  return {{to_float(fields[0]), to_float(fields[1])}, {to_float(fields[2]), to_float(fields[3])}};
}

Outline OutlineReader::read(const Json& entry, std::vector<Stroke>& strokes) {
  try {
    return build(entry, strokes);
  } catch (const std::invalid_argument& error) {
    entry.fail(cause_of(error));
  }
}

void OutlineReader::count(const Json& place, std::size_t points) {
  if ((points_ += points) > max_scene_points) {
    place.fail("more than the limit of " + std::to_string(max_scene_points) +
               " points in all outlines");
  }
}

Outline OutlineReader::build(const Json& entry, std::vector<Stroke>& strokes) {
  const std::string form = only_form_of(entry);
  const Json value = entry.at(form);
  const std::optional<Json> radius = entry.find("radius");
  if (form == "polygon" || form == "chain") {
    Stroke& stroke =
        strokes.emplace_back(Stroke{{}, form == "polygon", radius ? to_float(*radius) : 0});
    for (const Json& point : value.elements()) stroke.points.push_back(to_point(point));
    count(value, stroke.points.size());
    const std::optional<Json> even_odd = version_ > 2 ? entry.find("even_odd") : std::nullopt;
    stroke.even_odd = even_odd && even_odd->boolean();
    if (stroke.even_odd && (radius || !stroke.closed))
      even_odd->fail("this is only for a polygon without a radius");
    return outline_of(stroke);
  }
  if (radius) radius->fail("only a polygon or a chain has a radius");
  if (form == "box") {
    const Vec2 size = to_point(value, "[width, height]");
    count(value, 4);
    strokes.push_back(stroke_of({{-size.x / 2, -size.y / 2}, {size.x / 2, size.y / 2}}));
    return Outline::box(size.x, size.y);
  }
  const std::vector<Json> listed = value.elements();
  if (form == "boxes") {
    count(value, 4 * listed.size());
    std::vector<Rect> boxes;
    boxes.reserve(listed.size());
    for (const Json& box : listed) strokes.push_back(stroke_of(boxes.emplace_back(to_rect(box))));
    return Outline(Proxy(boxes));
  }
  const std::size_t first = strokes.size();
  std::vector<Outline> parts;
  parts.reserve(listed.size());
  for (const Json& part : listed) parts.push_back(read(part, strokes));
  for (std::size_t i = first; i < strokes.size(); ++i) count(value, strokes[i].points.size());
  return Outline::join(parts);
}

}  // namespace graze::levels
