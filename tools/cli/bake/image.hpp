#pragma once

#include <cstddef>
#include <cstdint>
#include <graze/bake.hpp>
#include <string>
#include <vector>

namespace graze::cli {

inline constexpr int max_image_side = 32768;
inline constexpr std::int64_t max_image_texels = std::int64_t{16384} * 16384;

struct Size {
  int width = 0;
  int height = 0;

  friend bool operator==(const Size&, const Size&) = default;
};

/// "80x110".
inline std::string size_text(Size size) {
  return std::to_string(size.width) + "x" + std::to_string(size.height);
}

/// Texels without padding between rows.
struct Image {
  Image() = default;
  Image(Size extent, PixelFormat layout)
      : size(extent), format(layout), bytes(offset(0, extent.height)) {}

  std::size_t texel_bytes() const { return format == PixelFormat::rgba8 ? 4 : 1; }
  std::size_t offset(int x, int y) const {
    const std::size_t row = static_cast<std::size_t>(y) * static_cast<std::size_t>(size.width);
    return (row + static_cast<std::size_t>(x)) * texel_bytes();
  }
  std::uint8_t alpha(int x, int y) const { return bytes[offset(x, y) + texel_bytes() - 1]; }

  /// The part of this size at (x, y), which must lie inside.
  ImageView view(int x, int y, Size part) const {
    return {std::span(bytes).subspan(offset(x, y)), static_cast<std::uint32_t>(part.width),
            static_cast<std::uint32_t>(part.height), format, offset(0, 1)};
  }
  ImageView view() const { return view(0, 0, size); }

  Size size;
  PixelFormat format = PixelFormat::alpha8;
  std::vector<std::uint8_t> bytes;
};

/// Texels along one axis, from `first` to before `end`.
struct Run {
  int first;
  int end;
};

/// An image in which each texel is the most opaque of the source's in its column's and its row's
/// run. If `transposed`, the columns' runs go down the source and the rows' across it.
Image resampled(const Image& source, const std::vector<Run>& columns, const std::vector<Run>& rows,
                bool transposed);

}  // namespace graze::cli
