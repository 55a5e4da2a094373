#pragma once

// Numbers as text, whatever locale the game has set.

#include <charconv>
#include <cmath>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>

namespace graze::files {

/// The shortest decimal text that reads back as `value`, a float or a double.
template <class Number>
std::string number_text(Number value) {
  char text[32];
  const bool plain = std::abs(value) >= 1 && std::abs(value) < Number{1e9F};
  const auto result = plain ? std::to_chars(text, std::end(text), value, std::chars_format::fixed)
                            : std::to_chars(text, std::end(text), value);
  return {text, result.ptr};
}

/// The finite number that `text` holds, with nothing else but spaces.
std::optional<double> parse_number(std::string_view text);

}  // namespace graze::files
