#include "cli/scene/scene.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "cli/io/error.hpp"
#include "cli/io/json.hpp"
#include "cli/io/text.hpp"

namespace graze::cli {
namespace {

constexpr std::size_t max_warnings = 100;

int checked_version(const Json& root) {
  const Json format = root.at("format");
  if (format.string() != "graze-scene") {
    format.fail("expected \"graze-scene\", found " + excerpt(format.string()));
  }
  const Json version = root.at("version");
  if (version.number() > 2) {
    version.fail(number_text(to_float(version)) +
                 " is newer than this graze, which reads versions 1 and 2");
  }
  if (version.number() != 1 && version.number() != 2) version.fail("expected 1 or 2");
  return static_cast<int>(version.number());
}

std::vector<Json> optional_list(const Json& root, std::string_view key) {
  const std::optional<Json> list = root.find(key);
  return list ? list->elements() : std::vector<Json>{};
}

class Reader {
 public:
  explicit Reader(std::string_view file) : file_(file) {}

  SceneFile read(const Json& root) && {
    scene_.version = checked_version(root);
    for (const Json& rect : optional_list(root, kind_keys[rect_kind])) {
      scene_.rects.push_back(read_rect(rect));
    }
    for (const Json& circle : optional_list(root, kind_keys[circle_kind])) add_circle(circle);
    for (const Json& proxy : optional_list(root, "proxies")) add_proxy(proxy);
    scene_.placed = ProxyBuffer(proxies_);
    for (const Json& placed : optional_list(root, kind_keys[proxy_kind])) add_placed(placed);
    if (scene_.version > 1) {
      for (const Json& capsule : optional_list(root, kind_keys[capsule_kind])) add_capsule(capsule);
      for (const Json& outline : optional_list(root, "outlines")) add_outline(outline);
      for (const Json& posed : optional_list(root, kind_keys[outline_kind])) add_posed(posed);
    }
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
    const Rect rect = to_rect(value);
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

  /// The first field of a shape that picks from a table.
  std::uint32_t entry_of(const Json& shape, const Json& field, const char* owner, const char* table,
                         std::size_t size) {
    const double which = field.number();
    if (which != std::floor(which))
      field.fail(std::string(owner) + " index must be a whole number");
    if (which >= 0 && which < static_cast<double>(size)) return static_cast<std::uint32_t>(which);
    warn(shape, std::string("\"") + table + "\" has no entry " + number_text(to_float(field)));
    return no_index;
  }

  void add_placed(const Json& value) {
    const std::vector<Json> fields = value.elements(3, "[proxy, x, y]");
    scene_.placed.push_back(entry_of(value, fields[0], "a proxy's", "proxies", proxies_.size()),
                            {to_float(fields[1]), to_float(fields[2])});
  }

  void add_capsule(const Json& value) {
    const std::vector<Json> fields = value.elements(5, "[a_x, a_y, b_x, b_y, radius]");
    const Capsule capsule{{to_float(fields[0]), to_float(fields[1])},
                          {to_float(fields[2]), to_float(fields[3])},
                          to_float(fields[4])};
    if (capsule.radius < 0) {
      warn(value, "its radius is negative");
    } else if (std::isinf(distance(capsule, capsule.a))) {
      warn(value, "an end is infinite");
    }
    scene_.capsules.push_back(capsule);
  }

  void add_outline(const Json& value) {
    scene_.posed.table.push_back(outline_reader_.read(value, scene_.strokes.emplace_back()));
    const std::optional<Json> name = value.find("name");
    scene_.outline_names.push_back(name ? name->string() : "");
  }

  void add_posed(const Json& value) {
    const std::size_t size = value.elements().size();
    const std::vector<Json> fields = value.elements(
        size == 3 || size == 6 ? size : 4,
        "[outline, x, y, angle, scale_x, scale_y], of which the last two or three may be left out");
    std::array<float, 6> numbers{0, 0, 0, 0, 1, 1};
    for (std::size_t i = 1; i < size; ++i) numbers[i] = to_float(fields[i]);
    const std::uint32_t which =
        entry_of(value, fields[0], "an outline's", "outlines", scene_.posed.table.size());
    if (std::any_of(numbers.begin(), numbers.end(),
                    [](float number) { return std::isinf(number); })) {
      warn(value, "its pose is infinite");
    }
    scene_.posed.push_back(which, {nullptr,
                                   {numbers[1], numbers[2]},
                                   Rotation::from_angle(numbers[3]),
                                   {numbers[4], numbers[5]}});
  }

  OutlineReader outline_reader_;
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

common::View Scene::typed(Kind kind) const {
  return std::array<common::View, all_kinds.size()>{rects.view(), circles.view(), placed.view(),
                                                    capsules.view(), posed.view()}[kind];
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
