#include "files/numbers.hpp"

#include <locale>
#include <sstream>

namespace graze::files {

std::optional<double> parse_number(std::string_view text) {
  double value = 0;
#ifdef __cpp_lib_to_chars
  // Many times as fast as a stream, but Apple's library lacks it.
  const auto [stop, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (problem == std::errc{} && stop == text.data() + text.size() && std::isfinite(value))
    return value;
#endif
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  const bool whole_text = stream >> value && (stream >> std::ws).eof();
  return whole_text && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace graze::files
