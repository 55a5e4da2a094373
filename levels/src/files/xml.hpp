#pragma once

#include <pugixml.hpp>
#include <string>
#include <string_view>

namespace graze::files {

/// Elements and attributes together.
inline constexpr std::size_t max_xml_nodes = 6'000'000;

/// A parsed XML file, which keeps what it takes to say where a node stands.
class XmlFile {
 public:
  /// Throws `FileError`, naming `file`, if it is malformed or beyond the limit.
  XmlFile(std::string bytes, std::string_view file);

  const pugi::xml_document& document() const { return document_; }
  const std::string& name() const { return name_; }
  /// Throws a `FileError` about an element.
  [[noreturn]] void fail(pugi::xml_node element, std::string_view cause) const;

 private:
  [[noreturn]] void fail_at(std::ptrdiff_t offset, std::string_view cause) const;

  std::string bytes_, name_;
  pugi::xml_document document_;
};

}  // namespace graze::files
