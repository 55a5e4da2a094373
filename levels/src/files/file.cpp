#include "files/file.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "files/error.hpp"

namespace graze::files {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

std::string name_of(const fs::path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

std::string read_start(const fs::path& path, std::size_t max_bytes) {
  errno = 0;
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::string block(std::size_t{1} << 16U, '\0');
  while (file && bytes.size() < max_bytes) {
    file.read(block.data(),
              static_cast<std::streamsize>(std::min(block.size(), max_bytes - bytes.size())));
    bytes.append(block, 0, static_cast<std::size_t>(file.gcount()));
  }
  if (!file && !file.eof())
    throw FileError(name_of(path), "cannot read: " + last_error().message());
  return bytes;
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  std::error_code no_size;
  if (fs::file_size(path, no_size) <= max_bytes || no_size) {
    std::string bytes = read_start(path, max_bytes + 1);
    if (bytes.size() <= max_bytes) return bytes;
  }
  throw FileError(name_of(path),
                  "larger than the limit of " + std::to_string(max_bytes / mebibyte) + " MiB");
}

}  // namespace graze::files
