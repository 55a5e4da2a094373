#include "cli/io/error.hpp"

#include <iostream>

#include "cli/io/text.hpp"

namespace graze::cli {

FileError::FileError(std::string_view file, std::string_view cause)
    : std::runtime_error(one_line(file) + ": " + one_line(cause)) {}

FileError::FileError(std::string_view file, std::string_view place, std::string_view cause)
    : FileError(file, std::string(place).append(": ").append(cause)) {}

void report_error(std::string_view message) {
  std::cerr << "graze: error: " << one_line(message) << '\n';
}

void report_warning(std::string_view message) {
  std::cerr << "graze: warning: " << one_line(message) << '\n';
}

}  // namespace graze::cli
