#pragma once

#include <doctest/doctest.h>

#include <graze/graze.hpp>
#include <graze/level_file.hpp>
#include <map>
#include <string>

#include "harness.hpp"

namespace graze::test {

using Files = std::map<std::string, std::string>;

/// Reads the file "map" from files in memory.
inline Level level_in(const Files& files, const LevelOptions& options = {}) {
  return read_level("map", options, [&](const std::filesystem::path& path) {
    const auto found = files.find(path.generic_string());
    return found != files.end() ? std::optional(found->second) : std::nullopt;
  });
}

inline void check_level_refused(const Files& files, const std::string& cause,
                                const LevelOptions& options = {}) {
  CHECK_THROWS_WITH((void)level_in(files, options), doctest::Contains(cause.c_str()));
}

/// The bounds of each shape that a mask sees, in the order of their indices.
inline std::vector<Rect> boxes_in(const Level& level, std::uint32_t mask = all_layers) {
  std::vector<std::uint32_t> hits;
  query(Rect{{-1e20F, -1e20F}, {1e20F, 1e20F}}, level, hits, mask);
  std::vector<Rect> boxes;
  boxes.reserve(hits.size());
  for (const std::uint32_t hit : hits) boxes.push_back(bounds(level[hit]));
  return boxes;
}

inline bool is_solid_at(const Level& level, float x, float y) {
  return any(Circle{{x, y}, 0.001F}, level);
}

}  // namespace graze::test
