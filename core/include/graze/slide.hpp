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
  /// Targets of any kind.
  TargetsRef rects;
  std::uint32_t mask = all_layers;
  /// One-way obstacles stop only a box that lands on them from above.
  bool one_way = false;
  /// For moving platforms: how far each rect moved this frame to get where it is now. Empty, or
  /// one per rect.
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
  /// A moving solid squeezes the box, or it is inside solids with no way out.
  bool crushed = false;
  /// The obstacle that most of the box stands on: its group and its index there, or `no_index`.
  std::uint32_t floor_group = no_index;
  std::uint32_t floor_index = no_index;

  friend bool operator==(const SlideResult&, const SlideResult&) = default;
};

/// `move_and_slide` for the box whose min corner is `position`, with default options. A box that is
/// invalid or not finite stays where it is, with 0 for a NaN coordinate. Never allocates.
[[nodiscard]] GRAZE_API SlideResult slide(Vec2 position, Vec2 size, Vec2 delta,
                                          std::span<const Obstacles> groups,
                                          const SlideOptions& options = {});

[[nodiscard]] inline SlideResult slide(Vec2 position, Vec2 size, Vec2 delta,
                                       std::initializer_list<Obstacles> groups,
                                       const SlideOptions& options = {}) {
  return slide(position, size, delta, std::span(groups.begin(), groups.size()), options);
}

/// The same against one group that is still and solid.
[[nodiscard]] inline SlideResult slide(Vec2 position, Vec2 size, Vec2 delta,
                                       const TargetsRef& solids, const SlideOptions& options = {}) {
  return slide(position, size, delta, {Obstacles{solids}}, options);
}

}  // namespace graze
