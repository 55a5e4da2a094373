#include "cli/io/files.hpp"

#include <iostream>
#include <pugixml.hpp>
#include <sstream>

namespace graze::cli {

void report_error(std::string_view message) {
  std::cerr << "graze: error: " << one_line(message) << '\n';
}

void report_warning(std::string_view message) {
  std::cerr << "graze: warning: " << one_line(message) << '\n';
}

std::string extension_of(const std::string& path) {
  std::string extension = std::filesystem::path(path).extension().string();
  for (char& c : extension) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return extension;
}

std::string xml_escaped(std::string_view text) {
  pugi::xml_document document;
  document.append_child(pugi::node_pcdata).set_value(one_line(text).c_str());
  std::ostringstream escaped;
  document.print(escaped, "", pugi::format_raw);
  return escaped.str();
}

}  // namespace graze::cli
