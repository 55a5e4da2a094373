#pragma once

// The command reads files with the pieces of the levels library, and adds these.

#include <string>
#include <string_view>

#include "files/error.hpp"
#include "files/file.hpp"
#include "files/json_text.hpp"
#include "files/numbers.hpp"
#include "files/text.hpp"

namespace graze::cli {

using namespace files;

/// These print one line on standard error, whatever characters `message` holds.
void report_error(std::string_view message);
void report_warning(std::string_view message);

/// In lower case, with its dot.
std::string extension_of(const std::string& path);

/// As `one_line`, for the content of an XML element.
std::string xml_escaped(std::string_view text);

}  // namespace graze::cli
