#include "cli/bake/atlas.hpp"

#include <algorithm>
#include <cmath>

namespace graze::cli {
namespace {

int down(double value) { return static_cast<int>(std::floor(value)); }
int up(double value) { return static_cast<int>(std::ceil(value)); }

/// Along one axis, the sheet's texels under each whole texel of the untrimmed frame that the art
/// reaches. The art begins at `offset` in the frame, and at `start` in a sheet `side` long.
std::vector<Run> runs_of(double offset, double length, double start, int side, bool reversed) {
  std::vector<Run> runs;
  for (int texel = down(offset); length > 0 && texel < offset + length; ++texel) {
    const double from = std::max(texel - offset, 0.0);
    const double to = std::min(texel + 1 - offset, length);
    runs.push_back({std::max(down(start + (reversed ? length - to : from)), 0),
                    std::min(up(start + (reversed ? length - from : to)), side)});
  }
  return runs;
}

}  // namespace

Size Texels::rounded_up() const { return {up(x), up(y)}; }

Texels texels_of(Size size) {
  return {static_cast<double>(size.width), static_cast<double>(size.height)};
}

Vec2 Frame::origin() const {
  return {static_cast<float>(down(offset.x)), static_cast<float>(down(offset.y))};
}

std::optional<double> atlas_number(std::optional<double> number, int min) {
  constexpr double steps_per_texel = 1024;
  if (!number || *number < min || *number > max_image_side) return {};
  return std::round(*number * steps_per_texel) / steps_per_texel;
}

std::string expected_atlas_number(int min) {
  return "expected a number from " + std::to_string(min) + " to " + std::to_string(max_image_side);
}

Image cut_out(const Image& sheet, const Frame& frame) {
  const auto [width, height] = sheet.size;
  const auto& [name, corner, size, untrimmed, offset, rotated, flip_x, flip_y] = frame;
  // A clockwise turn lays the art's x down the sheet, and its y from right to left.
  return rotated ? resampled(sheet, runs_of(offset.x, size.x, corner.y, height, flip_x),
                             runs_of(offset.y, size.y, corner.x, width, !flip_y), true)
                 : resampled(sheet, runs_of(offset.x, size.x, corner.x, width, flip_x),
                             runs_of(offset.y, size.y, corner.y, height, flip_y), false);
}

}  // namespace graze::cli
