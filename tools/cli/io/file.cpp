#include "cli/io/file.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <random>
#include <system_error>

#include "cli/io/error.hpp"

namespace graze::cli {
namespace {

namespace fs = std::filesystem;

struct Closer {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

std::error_code last_error() { return {errno, std::generic_category()}; }

FileError too_large(const std::string& path, std::size_t max_bytes) {
  const std::string limit = max_bytes % mebibyte == 0
                                ? std::to_string(max_bytes / mebibyte) + " MiB"
                                : std::to_string(max_bytes) + " bytes";
  return {path, "larger than the limit of " + limit};
}

std::error_code put(const fs::path& path, const char* mode, std::string_view bytes) {
  File file(std::fopen(path.string().c_str(), mode));
  const bool written =
      file &&
      (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size()) &&
      std::fclose(file.release()) == 0;
  return written ? std::error_code{} : last_error();
}

/// The file that a chain of links ends at, which need not exist.
fs::path link_target(fs::path path) {
  constexpr int max_links = 40;
  std::error_code ignored;
  for (int i = 0; i < max_links && fs::is_symlink(path, ignored); ++i) {
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return path;
}

/// Writes beside `target` and renames, so that nobody ever sees half a file.
std::error_code replace(const fs::path& target, fs::file_status old, std::string_view bytes) {
  const fs::path temporary =
      target.parent_path() / (".graze-" + std::to_string(std::random_device{}()));
  std::error_code ignored;
  std::error_code error = put(temporary, "wb", bytes);
  if (!error && fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
  if (!error) fs::rename(temporary, target, error);
  if (error) fs::remove(temporary, ignored);
  return error;
}

}  // namespace

std::string read_file(const std::string& path, std::size_t max_bytes) {
  std::error_code no_size;
  const std::uintmax_t size = fs::file_size(path, no_size);
  if (!no_size && size > max_bytes) throw too_large(path, max_bytes);

  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) throw FileError(path, "cannot read: " + last_error().message());
  std::string bytes;
  if (!no_size) bytes.reserve(static_cast<std::size_t>(size));
  char block[1 << 16];
  while (const std::size_t got = std::fread(block, 1, sizeof block, file.get())) {
    if (got > max_bytes - bytes.size()) throw too_large(path, max_bytes);
    bytes.append(block, got);
  }
  if (std::ferror(file.get()) != 0) throw FileError(path, "cannot read: " + last_error().message());
  return bytes;
}

void write_file(const std::string& path, std::string_view bytes) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  const bool in_place = fs::exists(old) && !fs::is_regular_file(old);
  const std::error_code error =
      in_place ? put(path, "wb", bytes) : replace(link_target(path), old, bytes);
  if (error) throw FileError(path, "cannot write: " + error.message());
}

void refuse_to_overwrite(const std::string& input, const std::string& output) {
  std::error_code ignored;
  if (fs::is_regular_file(output, ignored) && fs::equivalent(input, output, ignored)) {
    throw FileError(output, "the output would replace an input");
  }
}

}  // namespace graze::cli
