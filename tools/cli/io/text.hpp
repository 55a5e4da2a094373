#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace graze::cli {

/// A text file as valid UTF-8 with "\n" line ends and no byte order mark. Reads UTF-8, UTF-16 and
/// UTF-32, with or without a mark, and takes other bytes as Latin-1. Throws `FileError`, naming
/// `file`, for binary data and broken UTF-16 or UTF-32.
std::string decode_text(std::string_view bytes, std::string_view file);

/// "line 3, column 14" for a byte offset into decoded text.
std::string place_in_text(std::string_view text, std::size_t offset);

// The functions below accept any bytes, and replace those that are not UTF-8 with U+FFFD.

/// With control characters written as `\x0a`, for a terminal.
std::string one_line(std::string_view text);
/// In double quotes and cut to a readable length, for a message.
std::string excerpt(std::string_view text);
/// For XML content or an attribute. Characters that XML cannot hold become U+FFFD.
std::string xml_escaped(std::string_view text);

/// The shortest decimal text that reads back as `value`.
std::string number_text(float value);

}  // namespace graze::cli
