#pragma once

#include <cstdint>
#include <graze/bake.hpp>
#include <span>
#include <vector>

#include "bake/box.hpp"

namespace graze::baking {

/// The solid texels [begin, end) of one row.
struct Run {
  std::int32_t begin, end;
};

/// A sprite's solid texels, run-length encoded, so that a long thin sprite stays small when turned.
class Mask {
 public:
  /// A mask without rows. The first to be added is row `top`.
  explicit Mask(std::int32_t top) : top_(top) {}
  /// `image` must be valid, and have its stride filled in.
  Mask(const ImageView& image, std::uint8_t alpha_threshold);

  /// `runs` must ascend, and not touch one another.
  void add_row(std::span<const Run> runs);

  /// `y` must lie within `bounds()`.
  std::span<const Run> row(std::int32_t y) const;
  /// `no_box` for a clear sprite.
  const Box& bounds() const { return bounds_; }
  std::int64_t solid() const { return solid_; }
  /// The smallest box around the solid texels in `box`, or `no_box`.
  Box shrunk(const Box& box) const;

 private:
  std::int32_t top_ = 0;
  std::vector<Run> runs_;
  std::vector<std::size_t> row_starts_{0};
  Box bounds_ = no_box;
  std::int64_t solid_ = 0;
};

inline std::size_t texel_size(PixelFormat format) { return format == PixelFormat::rgba8 ? 4 : 1; }

}  // namespace graze::baking
