#include "files/text.hpp"

#include <algorithm>
#include <bit>
#include <optional>

namespace graze::files {
namespace {

bool starts_character(char c) { return static_cast<unsigned char>(c) >> 6U != 2; }

/// Removes the first character, or else the one byte that is none.
std::optional<unsigned> take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto ones = static_cast<std::size_t>(std::countl_one(lead));
  unsigned character = lead & (0x7FU >> ones);
  std::size_t size = 1;
  for (; size < std::min(ones, text.size()) && !starts_character(text[size]); ++size)
    character = character << 6U | (static_cast<unsigned char>(text[size]) & 0x3FU);
  constexpr unsigned least[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool valid =
      ones == 0 || (ones > 1 && ones <= 4 && size == ones && character >= least[ones] &&
                    character <= 0x10FFFF && character >> 11U != 0x1B);
  text.remove_prefix(valid ? size : 1);
  return valid ? std::optional(character) : std::nullopt;
}

/// XML cannot hold U+FFFE and U+FFFF.
bool is_printable(unsigned c) { return c >= 0x20 && (c < 0x7F || c >= 0xA0) && (c | 1U) != 0xFFFF; }

}  // namespace

std::string place_in_text(std::string_view text, std::size_t offset) {
  std::string_view before = text.substr(0, offset);
  if (before.starts_with(byte_order_mark)) before.remove_prefix(byte_order_mark.size());
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return "line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) +
         ", column " +
         std::to_string(std::count_if(line.begin(), line.end(), starts_character) + 1);
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (!take_character(text)) return false;
  }
  return true;
}

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string one_line(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string line;
  while (!text.empty()) {
    const std::string_view before = text;
    const bool printable = is_printable(take_character(text).value_or(0));
    for (const char c : before.substr(0, before.size() - text.size())) {
      const auto byte = static_cast<unsigned char>(c);
      line +=
          printable ? std::string{c} : std::string{'\\', 'x', digits[byte / 16], digits[byte % 16]};
    }
  }
  return line;
}

std::string excerpt(std::string_view text) {
  constexpr int longest = 60;
  std::string_view rest = text;
  for (int kept = 0; kept < longest && !rest.empty(); ++kept) take_character(rest);
  text.remove_suffix(rest.size());
  return std::string("\"").append(one_line(text)).append(rest.empty() ? "\"" : "...\"");
}

}  // namespace graze::files
