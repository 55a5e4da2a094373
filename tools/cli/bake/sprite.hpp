#pragma once

#include <cstdint>
#include <graze/bake.hpp>
#include <optional>
#include <string>
#include <vector>

#include "cli/bake/atlas.hpp"

namespace graze::cli {

struct BakeSettings {
  BakeOptions options;
  std::optional<std::uint32_t> rotations;
  /// In the untrimmed frame; its centre if absent.
  std::optional<Vec2> pivot;
  /// Whether to trace an outline too, which rules out rotations.
  bool trace = false;
  std::uint32_t max_points = TraceOptions().max_points;
  /// Whether to measure the other covers too.
  bool compare = false;
  /// Whether to keep a picture of the art.
  bool preview = false;
};

/// A sprite's outline, as the rings of an `Outline::region` in the untrimmed frame.
struct Tracing {
  std::vector<std::vector<Vec2>> rings;
  std::size_t corners = 0;
  Rect bounds{};
};

/// A sprite's proxy at one angle.
struct Pose {
  std::string name;
  double degrees = 0;
  /// In the untrimmed frame.
  Proxy proxy;
  double overshoot_of_boxes = 0;
  /// That of the outline if there is one, and otherwise that of the boxes.
  double overshoot = 0;
  std::optional<Tracing> outline{};
  /// The overshoot of the other covers, if asked for.
  double bounding_box = 0;
  double convex_hull = 0;
  double bands = 0;
};

struct BakedSprite {
  /// Of the untrimmed frame.
  Size size;
  /// The part of it that is not trimmed.
  Rect art{};
  std::uint32_t solid = 0;
  Vec2 pivot{};
  std::vector<Pose> poses;
  /// The trimmed art as a small PNG, if asked for and not clear.
  std::string thumbnail;
};

/// `sheet` must be RGBA for a preview.
BakedSprite bake_frame(const Image& sheet, const Frame& frame, const BakeSettings& settings);

}  // namespace graze::cli
