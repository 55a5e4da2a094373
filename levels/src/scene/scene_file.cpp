#include "scene/scene_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include "files/text.hpp"
#include "scene/level_keys.hpp"

namespace graze::levels {
namespace {

constexpr std::size_t max_warnings = 100;

/// Leaves `printf` out of the npm package, of which it would be a hundredth.
std::string whole_text(double number) {
  return std::abs(number) < 1e9 ? std::to_string(static_cast<int>(number))
                                : "of ten digits or more";
}

int checked_version(const Json& root) {
  const Json format = root.at("format");
  if (format.string() != "graze-scene") {
    format.fail("expected \"graze-scene\", found " + files::excerpt(format.string()));
  }
  const Json version = root.at("version");
  const double number = version.number();
  if (number > 3 && number < 1e9 && number == std::floor(number))
    version.fail(whole_text(number) + " is newer than this graze, which reads versions 1 to 3");
  return static_cast<int>(version.whole(1, 3));
}

class SceneReader {
 public:
  SceneReader(std::string_view file, int version) : outline_reader_(version), file_(file) {
    scene_.version = version;
  }

  SceneFile read(const Json& root) && {
    for (const Json& rect : root.list("rects")) scene_.rects.push_back(read_rect(rect));
    for (const Json& circle : root.list("circles")) add_circle(circle);
    for (const Json& proxy : root.list("proxies")) add_proxy(proxy);
    for (const Json& placed : root.list("placed")) add_placed(placed);
    if (scene_.version > 1) {
      for (const Json& capsule : root.list("capsules")) add_capsule(capsule);
      for (const Json& outline : root.list("outlines")) add_outline(outline);
      for (const Json& posed : root.list("posed")) add_posed(posed);
    }
    if (scene_.version > 2) read_level_keys(root, scene_.level.parts);
    if (invalid_ > max_warnings) {
      scene_.warnings.push_back(file_ + ": and " + std::to_string(invalid_ - max_warnings) +
                                " more invalid shapes");
    }
    return std::move(scene_);
  }

 private:
  void warn(const Json& shape, std::string_view fault) {
    if (++invalid_ > max_warnings) return;
    scene_.warnings.push_back(
        (file_ + ": " + shape.place() + ": ").append(fault).append(", so it overlaps nothing"));
  }

  Rect read_rect(const Json& value) {
    const Rect rect = to_rect(value);
    if (!(rect.min.x <= rect.max.x && rect.min.y <= rect.max.y)) {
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
      const Rect box = read_rect(entry);
      if (box.min.x <= box.max.x && box.min.y <= box.max.y) boxes.push_back(box);
    }
    const std::optional<Json> name = value.find("name");
    scene_.proxy_names.push_back(name ? name->string() : "");
    scene_.proxies.emplace_back(boxes);
  }

  /// The first field of a shape that picks from a table.
  std::uint32_t entry_of(const Json& shape, const Json& field, const char* owner, const char* table,
                         std::size_t size) {
    const double which = field.number();
    if (which != std::floor(which))
      field.fail(std::string(owner) + " index must be a whole number");
    if (which >= 0 && which < static_cast<double>(size)) return static_cast<std::uint32_t>(which);
    warn(shape, std::string("\"") + table + "\" has no entry " + whole_text(which));
    return no_index;
  }

  void add_placed(const Json& value) {
    const std::vector<Json> fields = value.elements(3, "[proxy, x, y]");
    scene_.placed.push_back(
        {entry_of(value, fields[0], "a proxy's", "proxies", scene_.proxies.size()),
         {to_float(fields[1]), to_float(fields[2])}});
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
    scene_.level.parts.outlines.push_back(
        outline_reader_.read(value, scene_.level.strokes.emplace_back()));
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
        entry_of(value, fields[0], "an outline's", "outlines", scene_.outline_names.size());
    if (std::any_of(numbers.begin(), numbers.end(),
                    [](float number) { return std::isinf(number); })) {
      warn(value, "its pose is infinite");
    }
    scene_.posed.push_back({which,
                            {numbers[1], numbers[2]},
                            Rotation::from_angle(numbers[3]),
                            {numbers[4], numbers[5]}});
  }

  OutlineReader outline_reader_;
  std::string file_;
  SceneFile scene_;
  std::size_t invalid_ = 0;
};

}  // namespace

SceneFile read_scene_file(const Json& root, std::string_view file) {
  return SceneReader(file, checked_version(root)).read(root);
}

Drawing level_of(SceneFile scene) {
  LevelParts& parts = scene.level.parts;
  const auto labels_of = [&](const std::vector<std::string>& names) {
    std::vector<std::uint32_t> labels;
    for (const std::string& name : names) {
      labels.push_back(name.empty() ? no_index : static_cast<std::uint32_t>(parts.labels.size()));
      if (!name.empty()) parts.labels.push_back({name});
    }
    return labels;
  };
  const auto add_posed = [&](LevelParts::Posed posed, std::uint32_t first,
                             const std::vector<std::uint32_t>& labels) {
    if (posed.outline == no_index) return parts.add(PlacedOutline{});
    const std::uint32_t label = labels[std::exchange(posed.outline, first + posed.outline)];
    parts.objects.push_back({posed, {.label = label}, no_index, posed.position});
  };
  const std::vector<std::uint32_t> proxy_labels = labels_of(scene.proxy_names);
  const std::vector<std::uint32_t> outline_labels = labels_of(scene.outline_names);
  const auto proxy_outlines = static_cast<std::uint32_t>(parts.outlines.size());
  for (const Proxy& proxy : scene.proxies) {
    parts.outlines.emplace_back(proxy);
    std::vector<Stroke>& strokes = scene.level.strokes.emplace_back();
    for (std::size_t i = 0; i < proxy.size(); ++i) strokes.push_back(stroke_of(proxy.box(i)));
  }

  for (const Rect& rect : scene.rects) parts.add(rect);
  for (const Circle& circle : scene.circles) parts.add(circle);
  for (const auto& [proxy, position] : scene.placed)
    add_posed({proxy, position}, proxy_outlines, proxy_labels);
  for (const Capsule& capsule : scene.capsules) parts.add(capsule);
  for (const LevelParts::Posed& posed : scene.posed) add_posed(posed, 0, outline_labels);
  return std::move(scene.level);
}

}  // namespace graze::levels
