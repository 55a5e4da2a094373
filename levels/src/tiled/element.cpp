#include "tiled/element.hpp"

#include <algorithm>
#include <cmath>

#include "files/json_text.hpp"
#include "files/numbers.hpp"
#include "files/text.hpp"

namespace graze::levels {

using namespace files;

Element Element::open(Reading& reading) {
  std::string bytes = reading.bytes();
  // Any Unicode encoding has only these bytes before its first mark.
  constexpr std::string_view blank{" \t\r\n\xEF\xBB\xBF\xFE\xFF\0", 10};
  const std::size_t first = bytes.find_first_not_of(blank);
  if (first == std::string::npos || bytes[first] != '<') {
    const Json root = parse_json(bytes, reading.name(), max_level_values);
    if (root.type() != Json::Type::object) root.fail("expected an object");
    return Element(root);
  }
  const auto file = std::make_shared<const XmlFile>(std::move(bytes), reading.name());
  return {file, file->document().document_element()};
}

void Element::fail(std::string_view cause) const {
  if (json_) json_->fail(cause);
  file_->fail(node_, cause);
}

bool Element::has(const char* name) const {
  return json_ ? json_->find(name).has_value() : !node_.attribute(name).empty();
}

std::string Element::text(const char* name) const {
  if (json_) return has(name) ? json_->at(name).string() : "";
  std::string value = node_.attribute(name).value();
  if (!is_utf8(value)) fail(not_unicode);
  return value;
}

double Element::checked(std::optional<double> number, const char* name) const {
  // A global id with its flags has 32 bits.
  const double most = std::string_view(name) == "gid" ? UINT32_MAX : max_number;
  if (!number) fail(excerpt(name) + " must be a number");
  if (!(std::abs(*number) <= most))
    fail(excerpt(name) + " is beyond the limit of " + number_text(most));
  return *number;
}

double Element::number(const char* name, double usual) const {
  if (!has(name)) return usual;
  return checked(json_ ? json_->at(name).number() : parse_number(node_.attribute(name).value()),
                 name);
}

std::int64_t Element::whole(const char* name, std::int64_t min, std::int64_t max,
                            std::optional<std::int64_t> usual) const {
  if (!has(name) && usual) return *usual;
  if (!has(name)) fail(excerpt(name) + " is missing");
  const double value = number(name, 0);
  if (value != std::floor(value) || value < static_cast<double>(min) ||
      value > static_cast<double>(max)) {
    fail(excerpt(name) + " must be a whole number from " + std::to_string(min) + " to " +
         std::to_string(max));
  }
  return static_cast<std::int64_t>(value);
}

bool Element::has_mark(const char* name) const {
  if (!json_) return !node_.child(name).empty();
  const std::optional<Json> mark = json_->find(name);
  return mark && (mark->type() != Json::Type::boolean || mark->boolean());
}

std::vector<Point> Element::points(const char* name) const {
  std::vector<Point> all;
  if (json_) {
    for (const Element& point : children(name, name))
      all.push_back({point.number("x", 0), point.number("y", 0)});
    return all;
  }
  constexpr std::string_view spaces = " \t\r\n";
  std::string_view rest = node_.child(name).attribute("points").value();
  while (rest.find_first_not_of(spaces) != std::string_view::npos) {
    rest.remove_prefix(rest.find_first_not_of(spaces));
    const std::string_view pair = rest.substr(0, rest.find_first_of(spaces));
    const std::size_t comma = pair.find(',');
    const std::optional<double> x = parse_number(pair.substr(0, comma));
    const std::optional<double> y = parse_number(pair.substr(comma + 1));
    if (comma == std::string_view::npos || !x || !y)
      fail("expected a point x,y, found " + excerpt(pair));
    if (all.size() == max_outline_points)
      fail("more than the limit of " + std::to_string(max_outline_points) + " points");
    all.push_back({checked(x, "points"), checked(y, "points")});
    rest.remove_prefix(pair.size());
  }
  return all;
}

std::string Element::content() const {
  std::string all;
  for (const pugi::xml_node piece : node_.children()) all += piece.value();
  return all;
}

std::optional<Element> Element::child(const char* name) const {
  if (json_) return has(name) ? std::optional(Element(json_->at(name))) : std::nullopt;
  const pugi::xml_node found = node_.child(name);
  return found.empty() ? std::nullopt : std::optional(Element(file_, found));
}

std::vector<Element> Element::children(const char* xml_name, const char* json_name) const {
  std::vector<Element> all;
  for (const Json& item : json_ ? json_->list(json_name) : std::vector<Json>())
    all.emplace_back(item);
  for (const pugi::xml_node item : node_.children()) {
    if (item.type() == pugi::node_element &&
        (xml_name == nullptr || std::string_view(xml_name) == item.name()))
      all.push_back({file_, item});
  }
  return all;
}

void Element::add_xml_property(const std::string& name, Reading& reading, Label& label,
                               std::size_t depth) const {
  if (depth > max_nesting)
    fail("nested deeper than the limit of " + std::to_string(max_nesting) + " properties");
  const std::vector<Element> items = children("item", nullptr);
  const std::string type = text("type");
  // A text of several lines is the element's content.
  std::string value = type == "class"  ? "true"
                      : type == "list" ? std::to_string(items.size())
                      : has("value")   ? text("value")
                                       : content();
  if (!is_utf8(value)) fail(not_unicode);
  reading.add_property(name, std::move(value), label);
  for (std::size_t i = 0; i < items.size(); ++i)
    items[i].add_xml_property(name + '.' + std::to_string(i), reading, label, depth + 1);
  if (const std::optional<Element> members = child("properties")) {
    for (const Element& member : members->children("property", nullptr))
      member.add_xml_property(name + '.' + member.text("name"), reading, label, depth + 1);
  }
}

// Only Tiled 1.9 calls the class of an object or a tile "class". Other versions say "type".
Label Element::label(Reading& reading) const {
  Label made{.class_name = text(has("class") ? "class" : "type")};
  const std::optional<Element> list = child("properties");
  if (!list) return made;
  if (!json_) {
    for (const Element& property : list->children("property", nullptr))
      property.add_xml_property(property.text("name"), reading, made, 0);
  } else if (list->json_->type() == Json::Type::object) {
    // As before Tiled 1.2.
    for (const Json& member : list->json_->members())
      reading.add_property(member.key(), member, made);
  } else {
    for (const Json& property : list->json_->elements()) {
      const std::string name = property.at("name").string();
      const std::optional<Json> value = property.find("value");
      value ? reading.add_property(name, *value, made) : reading.add_property(name, "", made);
    }
  }
  return made;
}

}  // namespace graze::levels
