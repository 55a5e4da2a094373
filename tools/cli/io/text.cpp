#include "cli/io/text.hpp"

#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <vector>

#include "cli/io/error.hpp"

namespace graze::cli {
namespace {

using namespace std::string_view_literals;

struct Encoding {
  std::size_t unit_bytes;
  bool big_endian;
};

/// Without a mark, the zero bytes of the first character tell: it is ASCII in JSON and XML.
Encoding encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\0\0"sv)) return {4, true};
  if (bytes.size() >= 4 && bytes.substr(2, 2) == "\0\0"sv) return {4, false};
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0')) return {2, true};
  if (bytes.starts_with("\xFF\xFE") || (bytes.size() >= 2 && bytes[1] == '\0')) return {2, false};
  return {1, false};
}

template <class Unit>
std::vector<Unit> code_units(std::string_view bytes, bool big_endian) {
  std::vector<Unit> units(bytes.size() / sizeof(Unit));
  for (std::size_t i = 0; i < units.size() * sizeof(Unit); ++i) {
    const std::size_t rank = big_endian ? sizeof(Unit) - 1 - i % sizeof(Unit) : i % sizeof(Unit);
    const std::uint32_t byte = static_cast<unsigned char>(bytes[i]);
    units[i / sizeof(Unit)] |= static_cast<Unit>(byte << (8 * rank));
  }
  return units;
}

std::string from_wide(std::string_view bytes, Encoding encoding, std::string_view file) {
  const std::string name = "UTF-" + std::to_string(8 * encoding.unit_bytes);
  std::string text;
  try {
    if (encoding.unit_bytes == 2) {
      const auto units = code_units<std::uint16_t>(bytes, encoding.big_endian);
      utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } else {
      const auto units = code_units<std::uint32_t>(bytes, encoding.big_endian);
      utf8::utf32to8(units.begin(), units.end(), std::back_inserter(text));
    }
  } catch (const utf8::exception&) {
    throw FileError(file, place_in_text(text, text.size()), "not valid " + name + " text");
  }
  if (bytes.size() % encoding.unit_bytes != 0) {
    throw FileError(file, place_in_text(text, text.size()),
                    "the file ends in the middle of a " + name + " character");
  }
  return text;
}

std::string from_narrow(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  for (auto at = bytes.begin(); at != bytes.end();) {
    const auto invalid = utf8::find_invalid(at, bytes.end());
    text.append(at, invalid);
    at = invalid;
    if (at != bytes.end()) utf8::append(static_cast<unsigned char>(*at++), back_inserter(text));
  }
  return text;
}

void unify_line_ends(std::string& text) {
  std::size_t kept = 0;
  bool after_return = false;
  for (const char c : text) {
    if (c != '\n' || !after_return) text[kept++] = c == '\r' ? '\n' : c;
    after_return = c == '\r';
  }
  text.resize(kept);
}

constexpr char32_t replacement = 0xFFFD;

std::u32string characters(std::string_view text) {
  std::u32string all;
  for (auto at = text.begin(); at != text.end();) {
    const auto invalid = utf8::find_invalid(at, text.end());
    utf8::utf8to32(at, invalid, std::back_inserter(all));
    at = invalid;
    if (at != text.end()) {
      all += replacement;
      ++at;
    }
  }
  return all;
}

bool is_control(char32_t c) { return c < 0x20 || (c >= 0x7F && c < 0xA0); }

}  // namespace

std::string decode_text(std::string_view bytes, std::string_view file) {
  const Encoding encoding = encoding_of(bytes);
  std::string text =
      encoding.unit_bytes == 1 ? from_narrow(bytes) : from_wide(bytes, encoding, file);
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  if (text.starts_with(mark)) text.erase(0, mark.size());
  unify_line_ends(text);
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
    throw FileError(file, place_in_text(text, zero), "a zero byte, so this is not a text file");
  }
  return text;
}

std::string place_in_text(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto starts_character = [](char c) { return (static_cast<unsigned char>(c) >> 6U) != 2; };
  return "line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) +
         ", column " +
         std::to_string(std::count_if(line.begin(), line.end(), starts_character) + 1);
}

std::string one_line(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string line;
  for (const char32_t c : characters(text)) {
    if (is_control(c)) {
      line += {'\\', 'x', digits[c / 16], digits[c % 16]};
    } else {
      utf8::append(c, std::back_inserter(line));
    }
  }
  return line;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 60;
  const std::u32string all = characters(text.substr(0, 4 * (longest + 1)));
  const std::u32string_view kept = std::u32string_view(all).substr(0, longest);
  std::string start = "\"";
  utf8::utf32to8(kept.begin(), kept.end(), std::back_inserter(start));
  return one_line(start) + (all.size() > longest ? "...\"" : "\"");
}

std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char32_t c : characters(text)) {
    if (U"<>&\"'\t\n\r"sv.find(c) != std::u32string_view::npos) {
      escaped.append("&#").append(std::to_string(c)).append(";");
    } else {
      const bool allowed = c >= 0x20 && c != 0xFFFE && c != 0xFFFF;
      utf8::append(allowed ? c : replacement, std::back_inserter(escaped));
    }
  }
  return escaped;
}

std::string number_text(float value) {
  char text[32];
  const bool plain = std::abs(value) >= 1 && std::abs(value) < 1e9F;
  const auto result = plain ? std::to_chars(text, std::end(text), value, std::chars_format::fixed)
                            : std::to_chars(text, std::end(text), value);
  return {text, result.ptr};
}

}  // namespace graze::cli
