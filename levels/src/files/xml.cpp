#include "files/xml.hpp"

#include <algorithm>
#include <new>

#include "files/error.hpp"
#include "files/json_text.hpp"
#include "files/text.hpp"

namespace graze::files {

XmlFile::XmlFile(std::string bytes, std::string_view file) : bytes_(std::move(bytes)), name_(file) {
  if (bytes_.empty()) throw FileError(file, "the file is empty");
  const auto marks =
      std::count(bytes_.begin(), bytes_.end(), '<') + std::count(bytes_.begin(), bytes_.end(), '=');
  if (static_cast<std::size_t>(marks) > max_xml_nodes) {
    throw FileError(file, "more than the limit of " + std::to_string(max_xml_nodes) +
                              " XML tags and attributes");
  }
  const pugi::xml_parse_result parsed = document_.load_buffer(bytes_.data(), bytes_.size());
  if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!parsed) fail_at(parsed.offset, std::string("not valid XML: ") + parsed.description());
}

void XmlFile::fail(pugi::xml_node element, std::string_view cause) const {
  fail_at(element.offset_debug() - 1, cause);
}

// pugixml's offsets are into the file as UTF-8.
void XmlFile::fail_at(std::ptrdiff_t offset, std::string_view cause) const {
  const auto place = static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0));
  throw FileError(name_, place_in_text(searchable(bytes_), place), cause);
}

}  // namespace graze::files
