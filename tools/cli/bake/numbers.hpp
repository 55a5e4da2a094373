#pragma once

#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>

namespace graze::cli {

/// The decimal number that `text` holds, with nothing else but spaces, if it is in [min, max].
inline std::optional<double> parse_number(const std::string& text, double min, double max) {
  if (text.find_first_not_of("0123456789+-.eE ") != std::string::npos) return {};
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  const auto used = static_cast<std::size_t>(end - text.c_str());
  if (used == 0 || text.find_first_not_of(' ', used) != std::string::npos) return {};
  if (value < min || value > max) return {};
  return value;
}

/// The same for a number without a fraction, such as "12" or "12.0".
inline std::optional<int> parse_whole(const std::string& text, int min, int max) {
  const std::optional<double> value = parse_number(text, min, max);
  if (!value || std::floor(*value) != *value) return {};
  return static_cast<int>(*value);
}

}  // namespace graze::cli
