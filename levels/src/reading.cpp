#include "reading.hpp"

#include <algorithm>
#include <set>

#include "crossings.hpp"
#include "files/error.hpp"
#include "files/numbers.hpp"
#include "files/text.hpp"

namespace graze::levels {

using namespace files;

std::string Reading::bytes() {
  const std::string named_by =
      open_.size() > 1 ? "; " + name_of(open_[open_.size() - 2]) + " names it" : "";
  std::optional<std::string> found;
  if (files_ != nullptr) {
    found = (*files_)(path());
  } else if (std::error_code problem;
             open_.size() == 1 || std::filesystem::is_regular_file(path(), problem)) {
    // A pipe or a device that a level names could keep a game waiting for ever.
    found = read_file(path(), max_file_bytes);
  }
  if (!found) fail("cannot read: there is no such file" + named_by);
  if (found->size() > max_file_bytes)
    fail("larger than the limit of " + std::to_string(max_file_bytes / mebibyte) + " MiB");
  bytes_.spend(found->size(), *this);
  return std::move(*found);
}

Path Reading::path_of(std::string name) const {
  std::replace(name.begin(), name.end(), '\\', '/');
  return (path().parent_path() / std::u8string(name.begin(), name.end())).lexically_normal();
}

void Reading::enter(const Path& other) {
  const bool is_open = std::any_of(
      open_.begin(), open_.end(), [&](const Path& own) { return own.lexically_normal() == other; });
  if (is_open || open_.size() > max_nesting)
    fail("it names " + name_of(other) + ", which leads back to it in a circle");
  open_.push_back(other);
}

void Reading::fail(std::string_view cause) const { throw FileError(name(), cause); }

std::uint32_t Reading::add(Label label) {
  if (!label.is_layer && label.name.empty() && label.class_name.empty() && label.properties.empty())
    return label.parent;
  // Of two properties with one name, the editors keep the later.
  std::vector<Property> kept;
  std::set<std::string> names;
  std::size_t size = sizeof label + label.name.size() + label.class_name.size();
  for (auto property = label.properties.rbegin(); property != label.properties.rend(); ++property) {
    size += sizeof(Property) + property->name.size() + property->value.size();
    if (names.insert(property->name).second) kept.push_back(std::move(*property));
  }
  text_.spend(size, *this);
  label.properties.assign(std::make_move_iterator(kept.rbegin()),
                          std::make_move_iterator(kept.rend()));
  level.parts.labels.push_back(std::move(label));
  return static_cast<std::uint32_t>(level.parts.labels.size() - 1);
}

void Reading::add_property(std::string name, std::string value, Label& label) {
  text_.spend(sizeof(Property) + name.size(), *this);
  label.properties.push_back({std::move(name), std::move(value)});
}

void Reading::add_property(const std::string& name, const Json& value, Label& label,
                           std::size_t depth) {
  if (depth > max_nesting)
    value.fail("nested deeper than the limit of " + std::to_string(max_nesting) + " properties");
  switch (value.type()) {
    case Json::Type::null:
      return add_property(name, "", label);
    case Json::Type::boolean:
      return add_property(name, value.boolean() ? "true" : "false", label);
    case Json::Type::number:
      return add_property(name, number_text(value.number()), label);
    case Json::Type::string:
      return add_property(name, value.string(), label);
    case Json::Type::array: {
      const std::vector<Json> items = value.elements();
      add_property(name, std::to_string(items.size()), label);
      for (std::size_t i = 0; i < items.size(); ++i)
        add_property(name + '.' + std::to_string(i), items[i], label, depth + 1);
      return;
    }
    case Json::Type::object:
      add_property(name, "true", label);
      for (const Json& member : value.members())
        add_property(name + '.' + member.key(), member, label, depth + 1);
  }
}

void Reading::add(LevelParts::Map map) {
  maps_.spend(1, *this);
  level.parts.maps.push_back(std::move(map));
}

std::uint32_t Reading::add(std::vector<Stroke> strokes) {
  constexpr int most_rounds = 8;
  outlines_.spend(strokes.size(), *this);
  std::vector<Outline> parts;
  for (Stroke& stroke : strokes) {
    // The crossings are rounded to float, so an edge may come to cross another.
    for (int round = 0;; ++round) {
      try {
        parts.push_back(outline_of(stroke));
        break;
      } catch (const std::invalid_argument&) {
        if (round == most_rounds || stroke.points.size() > max_outline_points) throw;
      }
      stroke.points = with_crossings(stroke.points, [&](std::size_t tests, std::size_t found) {
        crossing_tests_.spend(tests, *this);
        points.spend(found, *this);
      });
      stroke.even_odd = true;
    }
  }
  level.parts.outlines.push_back(Outline::join(parts));
  level.strokes.push_back(std::move(strokes));
  return static_cast<std::uint32_t>(level.strokes.size() - 1);
}

void Reading::add(LevelParts::Object object, std::vector<Stroke> strokes) {
  const Stroke& first = strokes[0];
  if (const std::optional<Rect> rect = rect_of(strokes)) {
    object.shape = *rect;
  } else if (strokes.size() > 1 || first.closed || first.points.size() > 2) {
    object.shape = LevelParts::Posed{add(std::move(strokes))};
  } else if (first.points.size() == 2) {
    object.shape = Capsule{first.points[0], first.points[1], first.radius};
  } else {
    object.shape = Circle{first.points[0], first.radius};
  }
  level.parts.objects.push_back(object);
}

}  // namespace graze::levels
