#pragma once

#include <graze/export.h>

#include <cstddef>
#include <cstdint>
#include <graze/outline.hpp>
#include <graze/proxy.hpp>
#include <span>
#include <vector>

namespace graze {

enum class PixelFormat {
  /// Four bytes a texel, with alpha last. The colour is not read, so BGRA works too.
  rgba8,
  /// One byte a texel.
  alpha8,
};

/// A sprite in the game's memory, top row first. For one frame of a sheet, start `bytes` at the
/// frame's first texel and give the sheet's stride.
struct ImageView {
  /// Must reach to the last texel of the last row.
  std::span<const std::uint8_t> bytes{};
  /// At most 32768 each.
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  PixelFormat format = PixelFormat::rgba8;
  /// Bytes from the start of one row to the next. 0 means that rows have no padding.
  std::size_t stride = 0;
};

enum class BakeMethod {
  /// Searches for the smallest cover, in tens of milliseconds. Never larger than `bands`.
  tight,
  /// Equal bands along the axis that gives the smaller cover. Cheap enough for load time.
  bands,
};

struct BakeOptions {
  /// From 1 to 1024.
  std::uint32_t max_boxes = 16;
  /// A texel is solid when its alpha is above this.
  std::uint8_t alpha_threshold = 0;
  BakeMethod method = BakeMethod::tight;
};

struct TraceOptions {
  /// The most corners, over all rings: from 4 to `max_outline_points`.
  std::uint32_t max_points = 32;
  /// A texel is solid when its alpha is above this.
  std::uint8_t alpha_threshold = 0;
};

// These calls allocate, and take time and memory in proportion to the texels. They throw
// `std::invalid_argument` when an argument is outside the limits given here.

/// Disjoint boxes that cover every solid texel, ordered by `min.y`, then `min.x`. Texel (x, y) is
/// the square from (x, y) to (x + 1, y + 1), so y points down. A clear sprite gives the empty
/// proxy. The boxes are the same on every platform.
[[nodiscard]] GRAZE_API Proxy bake(const ImageView& image, const BakeOptions& options = {});

/// `count` proxies, from 1 to 4096. Proxy `i` covers the whole square of every solid texel, turned
/// about `pivot` by `i / count` of a full turn from +x towards +y: clockwise on a screen. The pivot
/// stays where it is, so proxy 0 is `bake(image)`. Its coordinates must lie within ±65536.
[[nodiscard]] GRAZE_API std::vector<Proxy> bake_rotations(const ImageView& image,
                                                          std::uint32_t count, Vec2 pivot,
                                                          const BakeOptions& options = {});

/// Polygons that cover every solid texel, in the coordinates of `bake`, with as little area as a
/// greedy search finds. They may have holes and islands, and may reach out of the image. A clear
/// sprite gives the empty outline. The corners are the same on every platform.
[[nodiscard]] GRAZE_API Outline trace(const ImageView& image, const TraceOptions& options = {});

/// How many texels have an alpha above the threshold: the argument of `Proxy::overshoot`.
[[nodiscard]] GRAZE_API std::uint32_t solid_texels(const ImageView& image,
                                                   std::uint8_t alpha_threshold = 0);

}  // namespace graze
