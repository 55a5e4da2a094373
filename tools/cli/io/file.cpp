#include "cli/io/file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>
#include <random>
#include <system_error>

#include "cli/io/error.hpp"
#include "cli/io/text.hpp"

namespace graze::cli {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

std::error_code put(const fs::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary | std::ios::app);
  file << bytes;
  file.close();
  return file ? std::error_code{} : last_error();
}

bool is_same(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  return fs::equivalent(a, b, ignored);
}

bool is_standard_output(const std::string& path) {
  return path == "-" || is_same(path, "/dev/stdout");
}

/// False for a device or a pipe, for a file that the shell has opened, and for a link to nothing.
bool is_written_anew(const std::string& path) {
  std::error_code ignored;
  if (is_standard_output(path) || is_same(path, "/dev/stderr")) return false;
  if (is_same(fs::path(path).parent_path(), "/dev/fd")) return false;
  return fs::is_regular_file(path, ignored) || !fs::exists(fs::symlink_status(path, ignored));
}

/// Writes beside the file and renames, so that nobody ever sees half of it.
std::error_code replace(const std::string& path, std::string_view bytes) {
  std::error_code error;
  const fs::path target = fs::weakly_canonical(path, error);
  if (error) return error;
  const fs::path temporary =
      target.parent_path() / (".graze-" + std::to_string(std::random_device{}()));
  std::error_code ignored;
  const fs::file_status old = fs::status(target, ignored);
  error = put(temporary, bytes);
  if (!error && fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
  if (!error) fs::rename(temporary, target, error);
  if (error) fs::remove(temporary, ignored);
  return error;
}

/// Goes by the start of a file, without its white space: a formatter or a merge may have changed
/// the rest. Every version of graze has written these words.
bool is_output(std::string_view start, Output kind) {
  if (kind == Output::proxies) return start.starts_with(R"({"format":"graze-proxies")");
  if (kind == Output::header) return has(start, "//Writtenby`grazebake`.Bakeagain");
  return start.starts_with("<svgxmlns='http://www.w3.org/2000/svg'") &&
         (has(start, "height='100%'fill='white'/><gclass='proxy'") ||
          has(start, "text-anchor='middle'><rectwidth='100%'height='100%'fill='#1b1e25'/>"));
}

}  // namespace

std::string extension_of(const std::string& path) {
  std::string extension = fs::path(path).extension().string();
  for (char& c : extension) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return extension;
}

std::string read_start(const std::string& path, std::size_t max_bytes) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                             std::fclose);
  if (!file) throw FileError(path, "cannot read: " + last_error().message());
  std::string bytes;
  char block[1 << 16];
  while (const std::size_t got =
             std::fread(block, 1, std::min(sizeof block, max_bytes - bytes.size()), file.get())) {
    bytes.append(block, got);
  }
  if (std::ferror(file.get()) != 0) throw FileError(path, "cannot read: " + last_error().message());
  return bytes;
}

std::string read_file(const std::string& path, std::size_t max_bytes) {
  std::error_code no_size;
  if (fs::file_size(path, no_size) <= max_bytes || no_size) {
    std::string bytes = read_start(path, max_bytes + 1);
    if (bytes.size() <= max_bytes) return bytes;
  }
  throw FileError(path,
                  "larger than the limit of " + std::to_string(max_bytes / mebibyte) + " MiB");
}

void write_file(const std::string& path, std::string_view bytes) {
  if (is_standard_output(path)) {
    std::cout << bytes;
  } else if (const auto error = is_written_anew(path) ? replace(path, bytes) : put(path, bytes)) {
    throw FileError(path, "cannot write: " + error.message());
  }
}

void check_output(const std::string& path, Output kind) {
  std::error_code ignored;
  if (!is_written_anew(path) || !fs::exists(path, ignored)) return;
  std::string start = searchable(read_start(path, 4096));
  if (start.starts_with(byte_order_mark)) start.erase(0, byte_order_mark.size());
  std::erase_if(start, [](char c) { return has(" \t\r\n", {&c, 1}); });
  if (start.empty() || is_output(start, kind)) return;
  constexpr const char* names[] = {"a graze-proxies file", "a header that graze wrote",
                                   "a picture that graze drew"};
  throw FileError(path, std::string("not ") + names[static_cast<int>(kind)] +
                            ", so it is not replaced; choose another name, or delete it");
}

void refuse_to_overwrite(const std::string& input, const std::string& output) {
  std::error_code ignored;
  if (output != "-" && fs::is_regular_file(output, ignored) && is_same(input, output)) {
    throw FileError(output, "the output would replace an input");
  }
}

}  // namespace graze::cli
