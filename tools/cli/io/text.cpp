#include "cli/io/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>
#include <pugixml.hpp>
#include <sstream>

#include "cli/io/rapidjson.hpp"

namespace graze::cli {
namespace {

bool starts_character(char c) { return static_cast<unsigned char>(c) >> 6U != 2; }

/// Removes the first character, or else the one byte that is none.
std::optional<unsigned> take_character(std::string_view& text) {
  rapidjson::MemoryStream stream(text.data(), text.size());
  unsigned character = 0;
  const bool valid = rapidjson::UTF8<>::Decode(stream, &character);
  text.remove_prefix(valid ? stream.Tell() : 1);
  return valid ? std::optional(character) : std::nullopt;
}

/// XML cannot hold U+FFFE and U+FFFF.
bool is_printable(unsigned c) { return c >= 0x20 && (c < 0x7F || c >= 0xA0) && (c | 1U) != 0xFFFF; }

}  // namespace

std::string searchable(std::string_view bytes) {
  rapidjson::MemoryStream memory(bytes.data(), bytes.size());
  rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> stream(memory);
  rapidjson::StringBuffer text;
  using Transcoder = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>;
  while (stream.Peek() != 0 || stream.Tell() < bytes.size()) {
    if (!Transcoder::Transcode(stream, text)) text.Put('?');
  }
  return std::string(stream.HasBOM() ? byte_order_mark : "")
      .append(text.GetString(), text.GetSize());
}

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

std::string xml_escaped(std::string_view text) {
  pugi::xml_document document;
  document.append_child(pugi::node_pcdata).set_value(one_line(text).c_str());
  std::ostringstream escaped;
  document.print(escaped, "", pugi::format_raw);
  return escaped.str();
}

std::string number_text(float value) {
  char text[32];
  const bool plain = std::abs(value) >= 1 && std::abs(value) < 1e9F;
  const auto result = plain ? std::to_chars(text, std::end(text), value, std::chars_format::fixed)
                            : std::to_chars(text, std::end(text), value);
  return {text, result.ptr};
}

std::optional<double> parse_number(const std::string& text) {
  std::istringstream stream(text);
  double value = 0;
  const bool whole_text = stream >> value && (stream >> std::ws).eof();
  return whole_text && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace graze::cli
