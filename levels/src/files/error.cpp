#include "files/error.hpp"

#include "files/text.hpp"

namespace graze::files {

FileError::FileError(std::string_view file, std::string_view cause)
    : std::runtime_error(one_line(file) + ": " + one_line(cause)) {}

FileError::FileError(std::string_view file, std::string_view place, std::string_view cause)
    : FileError(file, std::string(place).append(": ").append(cause)) {}

}  // namespace graze::files
