#pragma once

// Reads a graze-scene file of any version.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "scene/outlines.hpp"

namespace graze::levels {

inline constexpr std::size_t max_proxy_boxes = 4096;

/// Where a shape picks an entry that its table lacks, the number is `no_index`.
struct SceneFile {
  struct Placed {
    std::uint32_t proxy;
    Vec2 position;
  };

  int version = 1;
  std::vector<Rect> rects;
  std::vector<Circle> circles;
  std::vector<Proxy> proxies;
  std::vector<Placed> placed;
  std::vector<Capsule> capsules;
  std::vector<LevelParts::Posed> posed;
  /// Empty for those without one.
  std::vector<std::string> proxy_names, outline_names;
  /// The outlines, and all that version 3 adds.
  Drawing level;
  /// About invalid shapes, which keep their places and overlap nothing.
  std::vector<std::string> warnings;
};

/// Throws `FileError`, naming `file`.
SceneFile read_scene_file(const Json& root, std::string_view file);

/// The scene's level, with the shapes of its five lists as further solid objects.
Drawing level_of(SceneFile scene);

}  // namespace graze::levels
