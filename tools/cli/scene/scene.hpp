#pragma once

#include <array>
#include <cstddef>
#include <graze/buffers.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "cli/io/file.hpp"
#include "cli/scene/outlines.hpp"
#include "common/shape_set.hpp"

namespace graze::cli {

inline constexpr std::size_t max_scene_bytes = 128 * mebibyte;
inline constexpr std::size_t max_proxy_boxes = 4096;

/// The kinds of shape, in the order of `common::View`.
enum Kind : std::size_t { rect_kind, circle_kind, proxy_kind, capsule_kind, outline_kind };
inline constexpr std::array all_kinds{rect_kind, circle_kind, proxy_kind, capsule_kind,
                                      outline_kind};
using common::kind_names;
/// The key of each kind's list in a scene file.
inline constexpr std::array kind_keys{"rects", "circles", "placed", "capsules", "posed"};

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
  common::CapsuleBuffer capsules{};
  common::OutlineBuffer posed{};
  /// Of the outlines that `posed` picks from.
  std::vector<std::string> outline_names{};
  std::vector<std::vector<Stroke>> strokes{};
  int version = 1;

  /// Those that its version has.
  std::span<const Kind> kinds() const {
    return std::span(all_kinds).first(version == 1 ? capsule_kind : all_kinds.size());
  }
  common::View typed(Kind kind) const;
  ShapeView view(Kind kind) const { return common::converted<ShapeView>(typed(kind)); }
  std::size_t size(Kind kind) const { return view(kind).size(); }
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
