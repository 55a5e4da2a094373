#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "cli/bake/atlas.hpp"

namespace graze::cli {

inline constexpr std::size_t max_baked_proxies = 100'000;

/// How to cut the PNGs that no atlas describes.
struct SheetGrid {
  /// Zero leaves them whole.
  Size cell;
  /// Texels around the cells, and between them.
  int margin = 0;
  int spacing = 0;
};

/// A PNG, not yet decoded, and the frames to bake from it. They all lie inside, or less than a
/// texel out.
struct Sheet {
  std::string path;
  /// The file that names the frames: an atlas, or the PNG itself.
  std::string source;
  std::string png;
  std::vector<Frame> frames;
};

/// The sheets that these files and folders hold, in the order given, and each folder by path. All
/// frames have different names. Throws `FileError` at the first fault.
std::vector<Sheet> load_sheets(const std::vector<std::string>& inputs, const SheetGrid& grid,
                               std::uint8_t alpha_threshold);

}  // namespace graze::cli
