#pragma once

// What needs RapidJSON: JSON as text, and text in any Unicode encoding.

#include <string>
#include <string_view>

#include "files/json.hpp"

namespace graze::files {

/// Parses a file's bytes, in UTF-8, UTF-16 or UTF-32. Comments and trailing commas are allowed.
/// Throws `FileError`, naming `file`, if it is malformed or beyond a limit.
Json parse_json(std::string_view bytes, std::string_view file,
                std::size_t max_values = max_json_values);

/// UTF-8 text as a JSON string, quotes included.
std::string json_quoted(std::string_view text);

/// A file in UTF-8, UTF-16 or UTF-32 as UTF-8, with its mark if it has one. Damaged characters
/// become '?', so this is for searching a file and not for taking data from it.
std::string searchable(std::string_view bytes);

}  // namespace graze::files
