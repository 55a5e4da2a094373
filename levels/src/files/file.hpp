#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <system_error>

namespace graze::files {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// Why the latest call on a file failed.
std::error_code last_error();

/// A path in UTF-8.
std::string name_of(const std::filesystem::path& path);

/// The bytes of a file or pipe. Throws `FileError` if it is unreadable or longer than `max_bytes`,
/// which is in whole mebibytes.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// The same, but a longer file is cut short.
std::string read_start(const std::filesystem::path& path, std::size_t max_bytes);

}  // namespace graze::files
