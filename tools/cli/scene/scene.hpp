#pragma once

#include <array>
#include <cstddef>
#include <graze/buffers.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "cli/io/file.hpp"

namespace graze::cli {

inline constexpr std::size_t max_scene_bytes = 128 * mebibyte;
inline constexpr std::size_t max_proxy_boxes = 4096;

/// The kinds of shape, in the order of `AnyView`.
enum Kind : std::size_t { rect_kind, circle_kind, proxy_kind };
inline constexpr std::array all_kinds{rect_kind, circle_kind, proxy_kind};
inline constexpr std::array kind_names{"rect", "circle", "proxy"};
/// The key of each kind's list in a scene file.
inline constexpr std::array kind_keys{"rects", "circles", "placed"};

/// As in "rect-circle".
std::string pairing_name(Kind a, Kind b);
/// As in "circles[7]".
std::string shape_name(Kind kind, std::size_t index);

inline bool is_ordered(const Rect& box) { return box.min.x <= box.max.x && box.min.y <= box.max.y; }

struct Scene {
  RectBuffer rects;
  CircleBuffer circles;
  ProxyBuffer placed;
  /// Of the proxies that `placed` picks from; empty for those without one.
  std::vector<std::string> proxy_names;

  AnyView view(Kind kind) const;
  std::size_t size(Kind kind) const;
};

struct SceneFile {
  Scene scene;
  /// About invalid shapes, which keep their places in the scene and overlap nothing.
  std::vector<std::string> warnings;
};

/// Reads the bytes of a graze-scene file. Throws `FileError`, naming `file`.
SceneFile read_scene(std::string_view bytes, std::string_view file);

/// Reads the file at `path` and prints its warnings.
Scene load_scene(const std::string& path);

}  // namespace graze::cli
