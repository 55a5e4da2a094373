#include "cli/scene/picture.hpp"

#include <algorithm>
#include <cmath>
#include <graze/geometry.hpp>
#include <limits>
#include <sstream>

#include "cli/io/error.hpp"
#include "cli/io/text.hpp"

namespace graze::cli {
namespace {

constexpr double longest_side = 1200;
constexpr double margin = 16;
constexpr double caption_height = 56;
constexpr double legend_step = 120;
constexpr double narrowest = 6 * legend_step + 2 * margin;

/// By kind: clear, then hit.
constexpr const char* colors[3][2] = {
    {"#8a97a6", "#f0a020"}, {"#2b7bd6", "#e01b24"}, {"#2a9d78", "#c0399f"}};
constexpr double opacities[3] = {0.4, 0.7, 0.15};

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

std::size_t count_parts(const Scene& scene) {
  std::size_t parts = scene.rects.size() + scene.circles.size();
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
  explicit Canvas(const Scene& scene) {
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
    const double side = std::max(x_.length(), y_.length());
    scale_ = side > 0 ? longest_side / side : 1;
  }

  double width() const {
    return std::max(narrowest, std::round(x_.length() * scale_) + 2 * margin);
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

  Extent x_;
  Extent y_;
  double scale_;
};

std::string tooltip(const Scene& scene, Kind kind, std::size_t index) {
  std::string text = shape_name(kind, index);
  if (kind == proxy_kind) {
    const std::string& name = scene.proxy_names[scene.placed.view().which[index]];
    if (!name.empty()) text.append(" ").append(xml_escaped(excerpt(name)));
  }
  return "<title>" + text + "</title>";
}

void draw_shape(std::ostream& svg, const Canvas& canvas, const Scene& scene, Kind kind,
                std::size_t index) {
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

void draw_caption(std::ostream& svg, const std::vector<PairList>& lists, std::string_view title) {
  std::size_t pairs = 0;
  for (const PairList& list : lists) pairs += list.pairs.size();
  svg << "<g font-family='sans-serif' font-size='14'>\n<text x='" << margin
      << "' y='24' font-weight='bold'>" << xml_escaped(title) << ": " << pairs
      << (pairs == 1 ? " pair" : " pairs") << "</text>\n";
  double x = margin;
  for (const Kind kind : all_kinds) {
    for (const bool hit : {false, true}) {
      svg << "<rect x='" << x << "' y='36' width='12' height='12' fill='" << colors[kind][hit]
          << "'/><text x='" << x + 18 << "' y='47'>" << kind_names[kind] << (hit ? ", hit" : "")
          << "</text>\n";
      x += legend_step;
    }
  }
  svg << "</g>\n";
}

}  // namespace

std::string scene_picture(const Scene& scene, const std::vector<PairList>& lists,
                          std::string_view title) {
  if (count_parts(scene) > max_picture_parts) {
    throw FileError(title, "more than the limit of " + std::to_string(max_picture_parts) +
                               " boxes and circles in a picture");
  }
  const Canvas canvas(scene);
  std::ostringstream svg;
  svg << "<svg xmlns='http://www.w3.org/2000/svg' width='" << canvas.width() << "' height='"
      << canvas.height() << "' viewBox='0 0 " << canvas.width() << ' ' << canvas.height()
      << "'>\n<rect width='100%' height='100%' fill='white'/>\n";
  // The kinds that are usually smaller lie on top.
  for (const Kind kind : {proxy_kind, rect_kind, circle_kind}) {
    const std::vector<bool> hits = shapes_hit(scene, kind, lists);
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
  draw_caption(svg, lists, title);
  svg << "</svg>\n";
  return svg.str();
}

}  // namespace graze::cli
