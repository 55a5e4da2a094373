#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace graze::cli {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// The bytes of a file or pipe. Throws `FileError` if it is unreadable or longer than `max_bytes`.
std::string read_file(const std::string& path, std::size_t max_bytes);

/// Creates or replaces a file. If it throws `FileError`, what was there is untouched. A link is
/// followed, and a device or pipe is written in place.
void write_file(const std::string& path, std::string_view bytes);

/// Throws `FileError` if writing `output` would replace `input`.
void refuse_to_overwrite(const std::string& input, const std::string& output);

}  // namespace graze::cli
