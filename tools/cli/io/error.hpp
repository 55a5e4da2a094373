#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace graze::cli {

/// A fault in a file, worded as "file: cause" or "file: place: cause".
class FileError : public std::runtime_error {
 public:
  FileError(std::string_view file, std::string_view cause);
  FileError(std::string_view file, std::string_view place, std::string_view cause);
};

/// These print one line on standard error, whatever characters `message` holds.
void report_error(std::string_view message);
void report_warning(std::string_view message);

}  // namespace graze::cli
