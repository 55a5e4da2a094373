#include <algorithm>
#include <cmath>
#include <graze/bake.hpp>
#include <string>
#include <utility>

#include "bake/covers.hpp"
#include "bake/mask.hpp"
#include "bake/rotate.hpp"
#include "bake/trace.hpp"
#include "base/heap_sort.hpp"
#include "base/misuse.hpp"

namespace graze {

using namespace baking;
using core::misuse;

namespace {

constexpr std::uint32_t max_side = 32768;
constexpr std::uint32_t max_budget = 1024;
constexpr std::uint32_t max_rotations = 4096;
constexpr float max_pivot = 65536;

void require_between(const char* name, std::uint32_t value, std::uint32_t low, std::uint32_t high) {
  if (value < low || value > high) {
    misuse(std::string(name) + " is " + std::to_string(value) + ", but must be from " +
           std::to_string(low) + " to " + std::to_string(high));
  }
}

void require_valid(const BakeOptions& options) {
  require_between("BakeOptions::max_boxes", options.max_boxes, 1, max_budget);
  if (options.method != BakeMethod::tight && options.method != BakeMethod::bands) {
    misuse("BakeOptions::method is not a BakeMethod");
  }
}

Mask mask_of(ImageView image, std::uint8_t alpha_threshold) {
  require_between("ImageView::width", image.width, 0, max_side);
  require_between("ImageView::height", image.height, 0, max_side);
  if (image.format != PixelFormat::rgba8 && image.format != PixelFormat::alpha8) {
    misuse("ImageView::format is not a PixelFormat");
  }
  if (image.width == 0 || image.height == 0) return Mask(0);

  const std::size_t row = image.width * texel_size(image.format);
  if (image.stride == 0) image.stride = row;
  if (image.stride < row) {
    misuse("ImageView::stride is " + std::to_string(image.stride) + ", but a row takes " +
           std::to_string(row) + " bytes");
  }
  // Divides, because the product could overflow.
  const std::size_t size = image.bytes.size();
  if (size < row || (size - row) / image.stride < image.height - 1) {
    misuse("ImageView::bytes has length " + std::to_string(size) + ", too short for " +
           std::to_string(image.height) + " rows of " + std::to_string(row) +
           " bytes at a stride of " + std::to_string(image.stride));
  }
  return {image, alpha_threshold};
}

Proxy cover(const Mask& mask, const BakeOptions& options) {
  if (mask.solid() == 0) return {};
  Boxes boxes = options.method == BakeMethod::bands ? bands(mask, options.max_boxes)
                                                    : tight(mask, options.max_boxes);
  // Disjoint boxes never share this corner, so there are no ties.
  core::heap_sort(boxes, [](const Box& a, const Box& b) {
    return std::pair{a.min[1], a.min[0]} < std::pair{b.min[1], b.min[0]};
  });
  std::vector<Rect> rects;
  rects.reserve(boxes.size());
  for (const Box& box : boxes) {
    rects.push_back({{static_cast<float>(box.min[0]), static_cast<float>(box.min[1])},
                     {static_cast<float>(box.max[0]), static_cast<float>(box.max[1])}});
  }
  return Proxy(rects);
}

}  // namespace

Proxy bake(const ImageView& image, const BakeOptions& options) {
  require_valid(options);
  return cover(mask_of(image, options.alpha_threshold), options);
}

std::vector<Proxy> bake_rotations(const ImageView& image, std::uint32_t count, Vec2 pivot,
                                  const BakeOptions& options) {
  require_valid(options);
  require_between("the count of rotations", count, 1, max_rotations);
  if (!(std::abs(pivot.x) <= max_pivot && std::abs(pivot.y) <= max_pivot)) {
    misuse("the pivot's coordinates must be from -65536 to 65536");
  }
  const Mask mask = mask_of(image, options.alpha_threshold);
  std::vector<Proxy> proxies(count, cover(mask, options));
  for (std::uint32_t step = 1; step < count && mask.solid() > 0; ++step) {
    proxies[step] = cover(rotated(mask, step, count, pivot), options);
  }
  return proxies;
}

Outline trace(const ImageView& image, const TraceOptions& options) {
  require_between("TraceOptions::max_points", options.max_points, 4, max_outline_points);
  const Mask mask = mask_of(image, options.alpha_threshold);
  return mask.solid() != 0 ? traced(mask, options.max_points) : Outline();
}

std::uint32_t solid_texels(const ImageView& image, std::uint8_t alpha_threshold) {
  return static_cast<std::uint32_t>(mask_of(image, alpha_threshold).solid());
}

}  // namespace graze
