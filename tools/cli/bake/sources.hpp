#pragma once

#include <string>
#include <vector>

#include "cli/bake/atlas.hpp"

namespace graze::cli {

/// A PNG or an atlas file.
struct Source {
  std::string path;
  /// What a PNG's sprite is called.
  std::string name;
  /// With `image` resolved to a path. None for a PNG.
  std::vector<Atlas> atlases{};
};

/// The atlases and PNGs among these files and in these folders, without the PNGs that belong to one
/// of the atlases. Unless `on_grid`, a folder's PNG that belongs to an atlas in a format that is
/// not read is a fault. Throws `FileError` at the first fault.
std::vector<Source> find_sources(const std::vector<std::string>& inputs, bool on_grid);

}  // namespace graze::cli
