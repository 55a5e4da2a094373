#include "cli/scene/picture.hpp"

#include <algorithm>
#include <cmath>
#include <graze/geometry.hpp>
#include <limits>
#include <sstream>

#include "cli/io/files.hpp"

namespace graze::cli {
namespace {

constexpr double longest_side = 1200;
constexpr double margin = 16;
constexpr double caption_height = 56;
constexpr double legend_step = 120;

/// By kind: clear, then hit.
constexpr const char* colors[all_kinds.size()][2] = {{"#8a97a6", "#f0a020"},
                                                     {"#2b7bd6", "#e01b24"},
                                                     {"#2a9d78", "#c0399f"},
                                                     {"#5a4fcf", "#ff5f1f"},
                                                     {"#1597a5", "#b5482a"}};
constexpr double opacities[all_kinds.size()] = {0.4, 0.7, 0.15, 0.5, 0.3};

bool is_drawable(const Circle& circle) {
  return circle.radius >= 0 && std::isfinite(circle.center.x) && std::isfinite(circle.center.y);
}

/// The valid boxes of a rect or a placed proxy.
std::vector<Rect> boxes_of(const Scene& scene, Kind kind, std::size_t index) {
  std::vector<Rect> boxes;
  if (kind == rect_kind) {
    boxes.push_back(scene.rects[index]);
  } else if (const PlacedProxy placed = scene.placed[index]; placed.proxy != nullptr) {
    for (std::size_t i = 0; i < placed.proxy->size(); ++i) {
      boxes.push_back(translated(placed.proxy->box(i), placed.position));
    }
  }
  std::erase_if(boxes, [](const Rect& box) { return !is_ordered(box); });
  return boxes;
}

/// What a valid capsule or posed outline is drawn from, where it stands.
std::vector<Stroke> strokes_of(const Scene& scene, Kind kind, std::size_t index) {
  if (std::isinf(distance(scene.view(kind)[index], {0, 0}))) return {};
  if (kind == capsule_kind) {
    const Capsule capsule = scene.capsules[index];
    return {{{capsule.a, capsule.b}, false, capsule.radius}};
  }
  const auto [outline, at, turn, scale] = scene.posed[index];
  std::vector<Stroke> strokes = scene.strokes[scene.posed.which[index]];
  for (Stroke& stroke : strokes) {
    stroke.radius *= std::min(std::abs(scale.x), std::abs(scale.y));
    for (Vec2& point : stroke.points) {
      const Vec2 own{point.x * scale.x, point.y * scale.y};
      point = {at.x + (turn.cos * own.x - turn.sin * own.y),
               at.y + (turn.sin * own.x + turn.cos * own.y)};
      if (!std::isfinite(point.x) || !std::isfinite(point.y)) return {};
    }
  }
  return strokes;
}

std::size_t count_parts(const Scene& scene) {
  std::size_t parts = scene.rects.size() + scene.circles.size() + scene.capsules.size();
  std::vector<std::size_t> points;
  for (const std::vector<Stroke>& strokes : scene.strokes) {
    points.push_back(0);
    for (const Stroke& stroke : strokes)
      points.back() += std::max<std::size_t>(stroke.points.size(), 1);
  }
  for (const std::uint32_t which : scene.posed.which)
    parts += which < points.size() ? points[which] : 0;
  for (std::size_t i = 0; i < scene.placed.size(); ++i) {
    if (const Proxy* proxy = scene.placed[i].proxy) parts += proxy->size();
  }
  return parts;
}

/// The finite coordinates along one axis.
class Extent {
 public:
  void add(float center, float reach = 0) {
    if (!std::isfinite(center)) return;
    const double half = std::isfinite(reach) ? static_cast<double>(reach) : 0;
    low_ = std::min(low_, static_cast<double>(center) - half);
    high_ = std::max(high_, static_cast<double>(center) + half);
  }
  double low() const { return low_ <= high_ ? low_ : 0; }
  double length() const { return low_ <= high_ ? high_ - low_ : 0; }

 private:
  double low_ = std::numeric_limits<double>::infinity();
  double high_ = -low_;
};

/// Maps the world to pixels here, because viewers lose precision on large coordinates.
class Canvas {
 public:
  explicit Canvas(const Scene& scene)
      : narrowest_(2 * static_cast<double>(scene.kinds().size()) * legend_step + 2 * margin) {
    for (const Kind kind : {rect_kind, proxy_kind}) {
      for (std::size_t i = 0; i < scene.size(kind); ++i) {
        for (const Rect& box : boxes_of(scene, kind, i)) {
          add(box.min, 0);
          add(box.max, 0);
        }
      }
    }
    for (std::size_t i = 0; i < scene.circles.size(); ++i) {
      const Circle circle = scene.circles[i];
      if (is_drawable(circle)) add(circle.center, circle.radius);
    }
    for (const Kind kind : {capsule_kind, outline_kind}) {
      for (std::size_t i = 0; i < scene.size(kind); ++i) {
        for (const Stroke& stroke : strokes_of(scene, kind, i)) {
          for (const Vec2 point : stroke.points) add(point, stroke.radius);
        }
      }
    }
    const double side = std::max(x_.length(), y_.length());
    scale_ = side > 0 ? longest_side / side : 1;
  }

  double width() const {
    return std::max(narrowest_, std::round(x_.length() * scale_) + 2 * margin);
  }
  double height() const { return std::round(y_.length() * scale_) + 2 * margin + caption_height; }
  double x(float world) const {
    return std::clamp((static_cast<double>(world) - x_.low()) * scale_ + margin, 0.0, width());
  }
  double y(float world) const {
    const double pixel = (static_cast<double>(world) - y_.low()) * scale_ + margin + caption_height;
    return std::clamp(pixel, caption_height, height());
  }
  double radius(float world) const {
    return std::clamp(static_cast<double>(world) * scale_, 0.5, 2 * longest_side);
  }

 private:
  void add(Vec2 point, float reach) {
    x_.add(point.x, reach);
    y_.add(point.y, reach);
  }

  double narrowest_;
  Extent x_;
  Extent y_;
  double scale_;
};

std::string tooltip(const Scene& scene, Kind kind, std::size_t index) {
  std::string text = shape_name(kind, index);
  if (kind == proxy_kind || kind == outline_kind) {
    const std::string& name = kind == proxy_kind
                                  ? scene.proxy_names[scene.placed.view().which[index]]
                                  : scene.outline_names[scene.posed.which[index]];
    if (!name.empty()) text.append(" ").append(xml_escaped(excerpt(name)));
  }
  return "<title>" + text + "</title>";
}

/// A radius is drawn as the width of a round pen.
void draw_strokes(std::ostream& svg, const Canvas& canvas, const Scene& scene, Kind kind,
                  std::size_t index) {
  for (const auto& [points, closed, radius, even_odd] : strokes_of(scene, kind, index)) {
    if (points.empty()) continue;
    svg << "<path d='M" << canvas.x(points[0].x) << ' ' << canvas.y(points[0].y);
    for (const Vec2 point : points) svg << 'L' << canvas.x(point.x) << ' ' << canvas.y(point.y);
    svg << (closed ? "z'" : "' fill='none'")
        << " stroke-linecap='round' stroke-linejoin='round' stroke-width='"
        << 2 * canvas.radius(radius) << "'";
    if (even_odd) svg << " fill-rule='evenodd'";
    if (radius > 0) svg << " fill-opacity='1' opacity='" << opacities[capsule_kind] << "'";
    svg << '>' << tooltip(scene, kind, index) << "</path>\n";
  }
}

void draw_shape(std::ostream& svg, const Canvas& canvas, const Scene& scene, Kind kind,
                std::size_t index) {
  if (kind >= capsule_kind) return draw_strokes(svg, canvas, scene, kind, index);
  if (kind == circle_kind) {
    const Circle circle = scene.circles[index];
    if (!is_drawable(circle)) return;
    svg << "<circle cx='" << canvas.x(circle.center.x) << "' cy='" << canvas.y(circle.center.y)
        << "' r='" << canvas.radius(circle.radius) << "'>" << tooltip(scene, kind, index)
        << "</circle>\n";
    return;
  }
  const std::vector<Rect> boxes = boxes_of(scene, kind, index);
  if (boxes.empty()) return;
  svg << "<path d='";
  for (const Rect& box : boxes) {
    svg << 'M' << canvas.x(box.min.x) << ' ' << canvas.y(box.min.y) << 'H' << canvas.x(box.max.x)
        << 'V' << canvas.y(box.max.y) << 'H' << canvas.x(box.min.x) << 'z';
  }
  svg << "'>" << tooltip(scene, kind, index) << "</path>\n";
}

void draw_caption(std::ostream& svg, const Scene& scene, const Marking& marking,
                  std::string_view title) {
  svg << "<g font-family='sans-serif' font-size='14'>\n<text x='" << margin
      << "' y='24' font-weight='bold'>" << xml_escaped(title) << ": " << marking.summary
      << "</text>\n";
  double x = margin;
  for (const Kind kind : scene.kinds()) {
    for (const bool hit : {false, true}) {
      svg << "<rect x='" << x << "' y='36' width='12' height='12' fill='" << colors[kind][hit]
          << "'/><text x='" << x + 18 << "' y='47'>" << kind_names[kind]
          << (hit ? ", " + marking.word : "") << "</text>\n";
      x += legend_step * (hit ? 1.25 : 0.75);
    }
  }
  svg << "</g>\n";
}

}  // namespace

std::string scene_picture(const Scene& scene, const std::vector<PairList>& lists,
                          std::string_view title) {
  std::size_t pairs = 0;
  for (const PairList& list : lists) pairs += list.pairs.size();
  Marking marking{{}, "hit", std::to_string(pairs) + (pairs == 1 ? " pair" : " pairs")};
  for (const Kind kind : scene.kinds()) marking.marks[kind] = shapes_hit(scene, kind, lists);
  return marked_picture(scene, marking, title);
}

std::string marked_picture(const Scene& scene, const Marking& marking, std::string_view title) {
  if (count_parts(scene) > max_picture_parts) {
    throw FileError(title,
                    "more than the limit of " + std::to_string(max_picture_parts) +
                        (scene.version > 1 ? " shapes, boxes and points" : " boxes and circles") +
                        " in a picture");
  }
  const Canvas canvas(scene);
  std::ostringstream svg;
  svg << "<svg xmlns='http://www.w3.org/2000/svg' width='" << canvas.width() << "' height='"
      << canvas.height() << "' viewBox='0 0 " << canvas.width() << ' ' << canvas.height()
      << "'>\n<rect width='100%' height='100%' fill='white'/>\n";
  // The kinds that are usually smaller lie on top.
  for (const Kind kind : {outline_kind, proxy_kind, rect_kind, capsule_kind, circle_kind}) {
    if (kind >= scene.kinds().size()) continue;
    const std::vector<bool>& hits = marking.marks[kind];
    for (const bool hit : {false, true}) {
      const char* color = colors[kind][hit];
      svg << "<g class='" << kind_names[kind] << (hit ? " hit" : "") << "' fill='" << color
          << "' stroke='" << color << "' fill-opacity='" << opacities[kind]
          << "' stroke-width='0.6' stroke-linecap='square'>\n";
      for (std::size_t i = 0; i < hits.size(); ++i) {
        if (hits[i] == hit) draw_shape(svg, canvas, scene, kind, i);
      }
      svg << "</g>\n";
    }
  }
  draw_caption(svg, scene, marking, title);
  svg << "</svg>\n";
  return svg.str();
}

}  // namespace graze::cli
