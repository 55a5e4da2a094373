#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace graze::cli {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
inline constexpr const char* not_unicode = "not valid Unicode text; save the file as UTF-8";

/// A file in UTF-8, UTF-16 or UTF-32 as UTF-8, with its mark if it has one. Damaged characters
/// become '?', so this is for searching a file and not for taking data from it.
std::string searchable(std::string_view bytes);

/// "line 3, column 14" for a byte offset into UTF-8 text.
std::string place_in_text(std::string_view text, std::size_t offset);

bool is_utf8(std::string_view text);
bool has(std::string_view text, std::string_view part);

// These three accept any bytes. Those that are not printable UTF-8 are written as `\x0a`.

/// For a terminal.
std::string one_line(std::string_view text);
/// In double quotes and cut to a readable length, for a message.
std::string excerpt(std::string_view text);
/// For the content of an XML element.
std::string xml_escaped(std::string_view text);

/// The shortest decimal text that reads back as `value`.
std::string number_text(float value);
/// The finite number that `text` holds, with nothing else but spaces.
std::optional<double> parse_number(const std::string& text);

}  // namespace graze::cli
