#pragma once

#include <graze/export.h>

#include <cstdint>
#include <graze/targets.hpp>
#include <initializer_list>
#include <span>

namespace graze {

/// One group of things that stop a sliding box. To mix solid and one-way tiles in one map, list
/// the map twice with different masks.
struct Obstacles {
  /// A `RectView`, a `TileView` or an `Index` of rects. Others throw `std::invalid_argument`.
  Targets rects;
  std::uint32_t mask = all_layers;
  /// These stop only a box that comes down on their top.
  bool one_way = false;
  /// For moving platforms: how far each rect moved this frame to get where it is now. Empty, or
  /// one per rect; not for tiles. Every rect of a moving group is looked at, so keep it small.
  std::span<const Vec2> moved{};
};

enum class Up { positive_y, negative_y };

struct SlideOptions {
  /// Decides which side is the floor. Screen coordinates are `negative_y`.
  Up up = Up::positive_y;
  /// Ignore one-way obstacles during this move.
  bool drop_through = false;
};

struct SlideResult {
  /// `Rect::from_xywh(position.x, position.y, size.x, size.y)` overlaps no solid obstacle, unless
  /// `crushed`, or by a few ulps in a gap that is too narrow only by rounding.
  Vec2 position{};
  /// What the box touches where it ends. Left is towards -x.
  bool on_floor = false;
  bool on_ceiling = false;
  bool on_wall_left = false;
  bool on_wall_right = false;
  /// A moving solid squeezes the box, or it is inside solids with no straight way out.
  bool crushed = false;
  /// What it stands on most: the group's place in the list and the index within it, or `no_index`.
  std::uint32_t floor_group = no_index;
  std::uint32_t floor_index = no_index;

  friend bool operator==(const SlideResult&, const SlideResult&) = default;
};

/// Moves the box whose min corner is `position` by `delta`, sliding along what it meets. A platform
/// under it carries it, and others push it. It never snags where edges differ only by rounding. A
/// delta that is not finite counts as zero. A box that is invalid or not finite stays where it is,
/// with 0 for a NaN coordinate. Slopes are not supported. Never allocates.
[[nodiscard]] GRAZE_API SlideResult slide(Vec2 position, Vec2 size, Vec2 delta,
                                          std::span<const Obstacles> groups,
                                          const SlideOptions& options = {});

[[nodiscard]] inline SlideResult slide(Vec2 position, Vec2 size, Vec2 delta,
                                       std::initializer_list<Obstacles> groups,
                                       const SlideOptions& options = {}) {
  return slide(position, size, delta, std::span(groups.begin(), groups.size()), options);
}

/// The same against one group of still, solid rects.
[[nodiscard]] inline SlideResult slide(Vec2 position, Vec2 size, Vec2 delta, const Targets& solids,
                                       const SlideOptions& options = {}) {
  return slide(position, size, delta, {Obstacles{solids}}, options);
}

}  // namespace graze
