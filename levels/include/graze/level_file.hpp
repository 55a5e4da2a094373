#pragma once

// Reads the levels of Tiled and LDtk, and graze-scene files. Link `graze::levels` for it.

#include <graze/level_export.h>

#include <filesystem>
#include <functional>
#include <graze/graze.hpp>
#include <optional>
#include <string>
#include <vector>

namespace graze {

struct LevelOptions {
  /// Selectors, as in `Level`. Both lists choose, and `one_way` wins. With no `solid`, the tiles
  /// that have collision shapes are solid, or in a graze-scene file what it was saved with.
  std::vector<std::string> solid{}, one_way{};
  /// Which levels of an LDtk world to read.
  int depth = 0;
};

/// Gives the bytes of a file of the game's own file system, or none if there is no such file.
using LevelFiles = std::function<std::optional<std::string>(const std::filesystem::path& path)>;

// A file that is missing, malformed or past a limit throws `std::runtime_error`, which names it. A
// selector that matches nothing, or a level with no solid, throws `std::invalid_argument`, which
// lists what the file offers.

[[nodiscard]] GRAZE_LEVELS_API Level read_level(const std::filesystem::path& path,
                                                const LevelOptions& options = {});

/// Takes this file, and the tilesets, templates and levels that it names, from `files`.
[[nodiscard]] GRAZE_LEVELS_API Level read_level(const std::filesystem::path& path,
                                                const LevelOptions& options,
                                                const LevelFiles& files);

}  // namespace graze
