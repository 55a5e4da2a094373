#pragma once

#include <array>
#include <cstddef>
#include <graze/buffers.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "cli/io/files.hpp"
#include "kit/shape_set.hpp"
#include "scene/scene_file.hpp"

namespace graze::cli {

using levels::Stroke;

inline constexpr std::size_t max_scene_bytes = 128 * mebibyte;

/// The kinds of shape, in the order of `kit::View`.
enum Kind : std::size_t { rect_kind, circle_kind, proxy_kind, capsule_kind, outline_kind };
inline constexpr std::array all_kinds{rect_kind, circle_kind, proxy_kind, capsule_kind,
                                      outline_kind};
using kit::kind_names;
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
  kit::CapsuleBuffer capsules{};
  kit::OutlineBuffer posed{};
  /// Of the outlines that `posed` picks from.
  std::vector<std::string> outline_names{};
  std::vector<std::vector<Stroke>> strokes{};
  int version = 1;

  /// Those that its version has.
  std::span<const Kind> kinds() const {
    return std::span(all_kinds).first(version == 1 ? capsule_kind : all_kinds.size());
  }
  kit::View typed(Kind kind) const;
  ShapeView view(Kind kind) const { return kit::view_of(typed(kind)); }
  std::size_t size(Kind kind) const { return view(kind).size(); }
};

/// A flag for each shape, by kind.
using Marks = std::array<std::vector<bool>, all_kinds.size()>;

/// Appends a level's solids to a scene that has its outlines. Marks those that are one-way.
Marks add_solids(const LevelParts& level, Scene& scene);

/// The solids of its level come after the shapes of its lists.
Scene scene_of(levels::SceneFile file);

/// Reads the bytes of a graze-scene file. Throws `FileError`, naming `file`.
levels::SceneFile read_scene(std::string_view bytes, std::string_view file);

/// Reads the file at `path` and prints its warnings.
Scene load_scene(const std::string& path);

}  // namespace graze::cli
