#include "cli/scene/scene.hpp"

#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

#include "cli/io/error.hpp"
#include "cli/io/json.hpp"
#include "cli/io/text.hpp"

namespace graze::cli {
namespace {

constexpr std::size_t max_warnings = 100;

float to_float(const Json& value) {
  static_assert(std::numeric_limits<float>::is_iec559, "overflow must round to infinity");
  return static_cast<float>(value.number());
}

void check_header(const Json& root) {
  const Json format = root.at("format");
  if (format.string() != "graze-scene") {
    format.fail("expected \"graze-scene\", found " + excerpt(format.string()));
  }
  const Json version = root.at("version");
  if (version.number() > 1) {
    version.fail(number_text(to_float(version)) +
                 " is newer than this graze, which reads version 1");
  }
  if (version.number() != 1) version.fail("expected 1");
}

std::vector<Json> optional_list(const Json& root, std::string_view key) {
  const std::optional<Json> list = root.find(key);
  return list ? list->elements() : std::vector<Json>{};
}

class Reader {
 public:
  explicit Reader(std::string_view file) : file_(file) {}

  SceneFile read(const Json& root) && {
    check_header(root);
    for (const Json& rect : optional_list(root, kind_keys[rect_kind])) {
      scene_.rects.push_back(read_rect(rect));
    }
    for (const Json& circle : optional_list(root, kind_keys[circle_kind])) add_circle(circle);
    for (const Json& proxy : optional_list(root, "proxies")) add_proxy(proxy);
    scene_.placed = ProxyBuffer(proxies_);
    for (const Json& placed : optional_list(root, kind_keys[proxy_kind])) add_placed(placed);
    if (invalid_ > max_warnings) {
      warnings_.push_back(file_ + ": and " + std::to_string(invalid_ - max_warnings) +
                          " more invalid shapes");
    }
    return {std::move(scene_), std::move(warnings_)};
  }

 private:
  void warn(const Json& shape, std::string_view fault) {
    if (++invalid_ > max_warnings) return;
    warnings_.push_back(
        (file_ + ": " + shape.place() + ": ").append(fault).append(", so it overlaps nothing"));
  }

  Rect read_rect(const Json& value) {
    const std::vector<Json> fields = value.elements(4, "[min_x, min_y, max_x, max_y]");
    const Rect rect{{to_float(fields[0]), to_float(fields[1])},
                    {to_float(fields[2]), to_float(fields[3])}};
    if (!is_ordered(rect)) {
      warn(value, rect.min.x > rect.max.x ? "min_x is above max_x" : "min_y is above max_y");
    }
    return rect;
  }

  void add_circle(const Json& value) {
    const std::vector<Json> fields = value.elements(3, "[x, y, radius]");
    const Circle circle{{to_float(fields[0]), to_float(fields[1])}, to_float(fields[2])};
    if (circle.radius < 0) warn(value, "its radius is negative");
    scene_.circles.push_back(circle);
  }

  void add_proxy(const Json& value) {
    const Json list = value.at("boxes");
    const std::vector<Json> listed = list.elements();
    if (listed.size() > max_proxy_boxes) {
      list.fail("more than the limit of " + std::to_string(max_proxy_boxes) + " boxes");
    }
    std::vector<Rect> boxes;
    for (const Json& entry : listed) {
      if (const Rect box = read_rect(entry); is_ordered(box)) boxes.push_back(box);
    }
    const std::optional<Json> name = value.find("name");
    scene_.proxy_names.push_back(name ? name->string() : "");
    proxies_.emplace_back(boxes);
  }

  void add_placed(const Json& value) {
    const std::vector<Json> fields = value.elements(3, "[proxy, x, y]");
    const double which = fields[0].number();
    if (which != std::floor(which)) fields[0].fail("a proxy's index must be a whole number");
    const bool known = which >= 0 && which < static_cast<double>(proxies_.size());
    if (!known) warn(value, "\"proxies\" has no entry " + number_text(to_float(fields[0])));
    scene_.placed.push_back(known ? static_cast<std::uint32_t>(which) : no_index,
                            {to_float(fields[1]), to_float(fields[2])});
  }

  std::string file_;
  Scene scene_;
  std::vector<Proxy> proxies_;
  std::vector<std::string> warnings_;
  std::size_t invalid_ = 0;
};

}  // namespace

std::string pairing_name(Kind a, Kind b) {
  return std::string(kind_names[a]) + '-' + kind_names[b];
}

std::string shape_name(Kind kind, std::size_t index) {
  return std::string(kind_keys[kind]) + '[' + std::to_string(index) + ']';
}

AnyView Scene::view(Kind kind) const {
  return std::array<AnyView, 3>{rects.view(), circles.view(), placed.view()}[kind];
}

std::size_t Scene::size(Kind kind) const {
  return std::array{rects.size(), circles.size(), placed.size()}[kind];
}

SceneFile read_scene(std::string_view bytes, std::string_view file) {
  return Reader(file).read(Json::parse(bytes, file));
}

Scene load_scene(const std::string& path) {
  SceneFile file = read_scene(read_file(path, max_scene_bytes), path);
  for (const std::string& warning : file.warnings) report_warning(warning);
  return std::move(file.scene);
}

}  // namespace graze::cli
