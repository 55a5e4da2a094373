#pragma once

#include <string>
#include <string_view>

#include "cli/bake/image.hpp"

namespace graze::cli {

// The readers throw `FileError`, naming `file`, if `bytes` is not a whole PNG within the limits.

/// Reads only the header.
Size png_size(std::string_view bytes, std::string_view file);

/// Any colour type, depth and interlace. 16-bit samples round up, so no alpha above 0 is lost.
Image read_png(std::string_view bytes, std::string_view file, PixelFormat format);

/// `image` must be RGBA and have texels.
std::string write_png(const Image& image);

}  // namespace graze::cli
