#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace graze::files {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
inline constexpr const char* not_unicode = "not valid Unicode text; save the file as UTF-8";

/// "line 3, column 14" for a byte offset into UTF-8 text.
std::string place_in_text(std::string_view text, std::size_t offset);

bool is_utf8(std::string_view text);
bool has(std::string_view text, std::string_view part);

// These two accept any bytes. Those that are not printable UTF-8 are written as `\x0a`.

/// For a terminal.
std::string one_line(std::string_view text);
/// In double quotes and cut to a readable length, for a message.
std::string excerpt(std::string_view text);

}  // namespace graze::files
