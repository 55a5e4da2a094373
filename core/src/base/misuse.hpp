#pragma once

// A game's mistakes throw, in every build. The library's own invariants are held by `assert`.

#include <cstddef>
#include <stdexcept>
#include <string>

namespace graze::core {

[[noreturn]] inline void misuse(const std::string& cause) {
  throw std::invalid_argument("graze: " + cause);
}

[[noreturn]] void is_null(const char* name);
[[noreturn]] void wrong_length(const char* name, std::size_t length, std::size_t expected);
[[noreturn]] void past_the_end(const char* name, std::size_t index, std::size_t size);

inline void require_length(const char* name, std::size_t length, std::size_t expected) {
  if (length != expected) wrong_length(name, length, expected);
}

/// For columns that may be left out.
inline void require_length_or_empty(const char* name, std::size_t length, std::size_t expected) {
  if (length != 0) require_length(name, length, expected);
}

inline void require_index(const char* name, std::size_t index, std::size_t size) {
  if (index >= size) past_the_end(name, index, size);
}

}  // namespace graze::core
