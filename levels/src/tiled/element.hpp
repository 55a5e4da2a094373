#pragma once

// One interface over Tiled's XML and its JSON, which mostly use the same names.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "files/xml.hpp"
#include "reading.hpp"

namespace graze::levels {

struct Point {
  double x, y;
};

/// An XML element or a JSON object. A value of the wrong type throws `FileError`.
class Element {
 public:
  /// The top level of the current file.
  static Element open(Reading& reading);
  explicit Element(Json json) : json_(std::move(json)) {}

  /// Null for XML.
  const Json* json() const { return json_ ? &*json_ : nullptr; }
  /// The name of an XML element, or the "type" of a JSON object.
  std::string tag() const { return json_ ? text("type") : node_.name(); }

  bool has(const char* name) const;
  /// Empty if it is absent.
  std::string text(const char* name) const;
  double number(const char* name, double usual) const;
  /// With no `usual` value it must be there.
  std::int64_t whole(const char* name, std::int64_t min, std::int64_t max,
                     std::optional<std::int64_t> usual = {}) const;
  /// A child element in XML, and in JSON a member that is not false.
  bool has_mark(const char* name) const;
  /// The points of a "polygon" or a "polyline".
  std::vector<Point> points(const char* name) const;
  /// The text within an XML element.
  std::string content() const;

  std::optional<Element> child(const char* name) const;
  /// With a null `xml_name`, all the child elements.
  std::vector<Element> children(const char* xml_name, const char* json_name) const;

  /// Its class and properties.
  Label label(Reading& reading) const;

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  Element(std::shared_ptr<const files::XmlFile> file, pugi::xml_node node)
      : file_(std::move(file)), node_(node) {}

  double checked(std::optional<double> number, const char* name) const;
  void add_xml_property(const std::string& name, Reading& reading, Label& label,
                        std::size_t depth) const;

  std::optional<Json> json_;
  std::shared_ptr<const files::XmlFile> file_;
  pugi::xml_node node_;
};

}  // namespace graze::levels
