#pragma once

// Moves for positions that are doubles. The library makes a push or a travel safe to add to a
// float. A script adds it to its own double, and builds the shape anew from the sum, which can
// round one step further. So each move is checked on that sum, and corrected if it overlaps.

#include <array>
#include <graze/graze.hpp>
#include <optional>
#include <span>
#include <vector>

namespace graze::bindings {

/// The first word of a shape, a view or targets.
enum class Kind {
  rects,
  rects_xywh,
  rects_centered,
  circles,
  capsules,
  proxies,
  outlines_by_rotation,
  outlines_by_angle,
  index,
  tile_map,
  level,
};

/// How many of a kind's first columns make its `Place`.
constexpr std::size_t place_size(Kind kind) {
  return kind <= Kind::rects_centered || kind == Kind::capsules ? 4 : 2;
}

/// A script's x and y of a shape, and then its second point or its size, if it has one.
using Place = std::array<double, 4>;

/// The rect that one of the three kinds of rects makes of its numbers.
Rect rect_of(Kind kind, Vec2 first, Vec2 second);

/// One shape, with the numbers that were rounded to make it.
struct Body {
  ShapeRef shape;
  Kind kind;
  Place place;

  /// The shape that the script builds after it has added `move` to its numbers.
  [[nodiscard]] ShapeRef after(Vec2 move) const;
  /// Whether that is `translated(shape, move)`, for which the library vouches.
  [[nodiscard]] bool lands_exactly(Vec2 move) const;
  /// The move after which the script's x and y are nearest to those that the library checked.
  [[nodiscard]] Vec2 aimed(Vec2 move) const;
};

/// Targets, and which of them a call sees.
struct Seen {
  /// In place of an index to skip.
  static constexpr std::uint32_t self = no_index - 1;

  TargetsRef targets;
  /// The same, if they have no tree or grid.
  std::optional<ShapeView> shapes{};
  std::uint32_t mask = all_layers, skip = no_index;

  [[nodiscard]] Filter filter() const {
    return skip == self ? Filter::skipping_self(mask) : Filter::skipping(skip, mask);
  }
};

/// Corrects moves, so that a body overlaps no more of some obstacles than the library allowed.
class Clearance {
 public:
  explicit Clearance(const ShapeRef& obstacle) : obstacle_(&obstacle) {}
  explicit Clearance(std::span<const Seen> groups) : groups_(groups) {}

  /// `move` if it is safe, and otherwise a safe one within a few ulps. `own` is the body's index.
  [[nodiscard]] Vec2 kept(const Body& body, Vec2 move, std::size_t own = 0);

 private:
  std::size_t overlap_count(const ShapeRef& shape, std::size_t own);

  const ShapeRef* obstacle_ = nullptr;
  std::span<const Seen> groups_;
  std::size_t scans_ = 0;
  std::vector<Index> indexes_;
};

}  // namespace graze::bindings
