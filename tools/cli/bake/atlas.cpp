#include "cli/bake/atlas.hpp"

#include <algorithm>
#include <cmath>

#include "cli/bake/mesh.hpp"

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

/// Along one axis, the texels of a sheet `side` long that lie under the art.
Run run_under(double start, double length, int side) {
  return {std::clamp(down(start), 0, side), std::clamp(up(start + length), 0, side)};
}

/// The frame's art, whose top-left corner is at `corner` in `source`.
Image upright_art(const Image& source, Texels corner, const Frame& frame) {
  const auto [width, height] = source.size;
  const Texels size = frame.size;
  const Texels offset = frame.offset;
  // A clockwise turn lays the art's x down the sheet, and its y from right to left.
  return frame.rotated
             ? resampled(source, runs_of(offset.x, size.x, corner.y, height, frame.flip_x),
                         runs_of(offset.y, size.y, corner.x, width, !frame.flip_y), true)
             : resampled(source, runs_of(offset.x, size.x, corner.x, width, frame.flip_x),
                         runs_of(offset.y, size.y, corner.y, height, frame.flip_y), false);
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
  if (frame.triangles.empty()) return upright_art(sheet, frame.corner, frame);
  const Texels size = frame.size_in_sheet();
  const Run columns = run_under(frame.corner.x, size.x, sheet.size.width);
  const Run rows = run_under(frame.corner.y, size.y, sheet.size.height);
  return upright_art(masked(sheet, columns, rows, frame.triangles),
                     {frame.corner.x - columns.first, frame.corner.y - rows.first}, frame);
}

}  // namespace graze::cli
