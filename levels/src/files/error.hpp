#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace graze::files {

/// A fault in a file, worded as "file: cause" or "file: place: cause".
class FileError : public std::runtime_error {
 public:
  FileError(std::string_view file, std::string_view cause);
  FileError(std::string_view file, std::string_view place, std::string_view cause);
};

}  // namespace graze::files
