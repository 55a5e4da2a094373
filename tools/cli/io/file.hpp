#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace graze::cli {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// In lower case, with its dot.
std::string extension_of(const std::string& path);

/// The bytes of a file or pipe. Throws `FileError` if it is unreadable or longer than `max_bytes`,
/// which is in whole mebibytes.
std::string read_file(const std::string& path, std::size_t max_bytes);

/// The same, but a longer file is cut short.
std::string read_start(const std::string& path, std::size_t max_bytes);

/// Creates or replaces a file. If it throws `FileError`, what was there is untouched. A link is
/// followed. A device, a pipe and an open descriptor are appended to, and "-" is standard output.
void write_file(const std::string& path, std::string_view bytes);

enum class Output { proxies, header, picture };

/// Throws `FileError` if `write_file` would replace anything but graze's own output of this kind.
void check_output(const std::string& path, Output kind);

/// Throws `FileError` if writing `output` would change `input`.
void refuse_to_overwrite(const std::string& input, const std::string& output);

}  // namespace graze::cli
