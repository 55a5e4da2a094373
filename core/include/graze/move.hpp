#pragma once

#include <graze/export.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <graze/slide.hpp>
#include <graze/targets.hpp>
#include <initializer_list>
#include <span>

namespace graze {

/// The most groups of `Solids` in one call.
inline constexpr std::size_t max_solid_groups = 32;

/// One group of things that stop a body. To mix solid and one-way tiles in one map, list the map
/// twice with different masks. A `Level` knows which of its shapes are one-way.
struct Solids {
  TargetsRef shapes;
  std::uint32_t mask = all_layers;
  /// One-way solids stop only a body that lands on them from above.
  bool one_way = false;
  /// For moving platforms: how far each shape moved in this frame to get where it is now.
  Column<float> moved_x{}, moved_y{};
  /// For a body that is among these shapes: `Filter::skipping(index)`, or `Filter::skipping_self()`
  /// in `move_and_slide_each`. Both its mask and `mask` apply.
  Filter filter{};
  /// The radians by which each shape turned in this frame to get where it is now: an outline about
  /// its position, and any other shape about its centre.
  Column<float> turned{};
  /// For conveyor belts: how far each surface moved along itself in this frame. Positive is to the
  /// right, for a body that stands upright on it.
  Column<float> belt{};
};

/// No number may be NaN, no length negative, and only `max_slope` infinite.
struct MoveOptions {
  /// Decides which side is the floor. Screen coordinates are `negative_y`.
  Up up = Up::positive_y;
  /// Makes every surface a wall, so the next three options have no effect.
  bool top_down = false;
  /// The steepest floor, as rise over run.
  float max_slope = 1.2F;
  /// A body that walks on a floor climbs ledges up to this high.
  float step_height = 0;
  /// A walking body stays on a floor that drops by up to this much more than its move does.
  float snap_distance = 0;
  /// A rising body moves aside by up to this much to get past the corner of a ceiling. With
  /// `top_down` it does so in every direction, which helps it into a doorway.
  float corner_nudge = 0;
  /// Ignore one-way solids during this move.
  bool drop_through = false;
  /// If not zero, the direction that is up, at any length. Moves then behave as in a world that is
  /// turned to take `up` there. The body is not turned.
  Vec2 up_direction{};
  /// If false, a ceiling no steeper than `max_slope` ends a rise, and deflects no body sideways.
  bool slide_on_ceiling = true;
};

struct MoveHit {
  /// The group's place in the list, and the solid's index within it.
  std::uint32_t group, index;
  /// The unit normal of the solid's surface.
  Vec2 normal;

  friend bool operator==(const MoveHit&, const MoveHit&) = default;
};

/// The solids that stopped or turned a body, each once and in order. It keeps the first `most`.
class MoveHits {
 public:
  static constexpr std::size_t most = 8;

  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  [[nodiscard]] bool empty() const noexcept { return size_ == 0; }
  [[nodiscard]] const MoveHit* begin() const noexcept { return hits_.data(); }
  [[nodiscard]] const MoveHit* end() const noexcept { return hits_.data() + size_; }
  [[nodiscard]] const MoveHit& operator[](std::size_t i) const noexcept { return hits_[i]; }

  friend bool operator==(const MoveHits& a, const MoveHits& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  friend struct Internals;
  std::uint32_t size_ = 0;
  std::array<MoveHit, most> hits_{};
};

struct MoveResult {
  /// `translated(shape, travel)` overlaps no solid, unless `crushed`, or by a few ulps in a gap
  /// that is too narrow only by rounding.
  Vec2 travel{};
  /// What the body touches where it ends.
  bool on_floor = false, on_wall = false, on_ceiling = false;
  /// A moving solid squeezes the body, or it is inside solids with no way out.
  bool crushed = false;
  /// Zero without a floor.
  Vec2 floor_normal{};
  /// The normal of the wall that most opposes the move, or zero.
  Vec2 wall_normal{};
  /// Left is towards -x, which turns with `up_direction`.
  bool on_wall_left = false, on_wall_right = false;
  /// The solid that most of the body stands on, or `no_index`.
  std::uint32_t floor_group = no_index, floor_index = no_index;
  MoveHits hits{};
  /// How far the floor that the body started on carried it, with any belt. A jump may inherit it.
  Vec2 floor_motion{};

  friend bool operator==(const MoveResult&, const MoveResult&) = default;
};

/// The short results of a batch of moves, in the game's own arrays. Each is as long as the batch.
struct MoveColumns {
  /// The bits of `flags`, which are the fields of `MoveResult` with these names.
  static constexpr std::uint8_t on_floor = 1, on_wall = 2, on_ceiling = 4, crushed = 8,
                                on_wall_left = 16, on_wall_right = 32;

  std::span<float> travel_x, travel_y;
  /// May be left out.
  std::span<std::uint8_t> flags{};
};

/// Moves a body by `delta`, sliding along the solids. On a floor the body keeps the x of `delta`,
/// so gravity never slides it down a slope. A platform under the body carries it, and others push
/// it. A delta that is not finite counts as zero, and a body that is invalid or not finite stays.
/// Never allocates.
///
/// Throws `std::invalid_argument` for options that make no sense, too many groups, or a column
/// that does not have one value for each shape of its group.
[[nodiscard]] GRAZE_API MoveResult move_and_slide(const ShapeRef& shape, Vec2 delta,
                                                  std::span<const Solids> groups,
                                                  const MoveOptions& options = {});

/// The same for each shape of a view. Where the shapes are their own solids, by
/// `Filter::skipping_self()`, each also meets the earlier ones where those end the frame.
GRAZE_API void move_and_slide_each(const ShapeView& shapes, const Column<float>& delta_x,
                                   const Column<float>& delta_y, std::span<const Solids> groups,
                                   std::span<MoveResult> out, const MoveOptions& options = {});
/// The same travels and flags, faster: in a crowd, writing whole results is most of the work.
GRAZE_API void move_and_slide_each(const ShapeView& shapes, const Column<float>& delta_x,
                                   const Column<float>& delta_y, std::span<const Solids> groups,
                                   MoveColumns out, const MoveOptions& options = {});

// All also take a braced list of groups, or the shapes of one group that is still and solid.

[[nodiscard]] inline MoveResult move_and_slide(const ShapeRef& shape, Vec2 delta,
                                               std::initializer_list<Solids> groups,
                                               const MoveOptions& options = {}) {
  return move_and_slide(shape, delta, std::span(groups.begin(), groups.size()), options);
}

[[nodiscard]] inline MoveResult move_and_slide(const ShapeRef& shape, Vec2 delta,
                                               const TargetsRef& solids,
                                               const MoveOptions& options = {}) {
  return move_and_slide(shape, delta, {Solids{solids}}, options);
}

inline void move_and_slide_each(const ShapeView& shapes, const Column<float>& delta_x,
                                const Column<float>& delta_y, std::initializer_list<Solids> groups,
                                std::span<MoveResult> out, const MoveOptions& options = {}) {
  move_and_slide_each(shapes, delta_x, delta_y, std::span(groups.begin(), groups.size()), out,
                      options);
}

inline void move_and_slide_each(const ShapeView& shapes, const Column<float>& delta_x,
                                const Column<float>& delta_y, const TargetsRef& solids,
                                std::span<MoveResult> out, const MoveOptions& options = {}) {
  move_and_slide_each(shapes, delta_x, delta_y, {Solids{solids}}, out, options);
}

inline void move_and_slide_each(const ShapeView& shapes, const Column<float>& delta_x,
                                const Column<float>& delta_y, std::initializer_list<Solids> groups,
                                MoveColumns out, const MoveOptions& options = {}) {
  move_and_slide_each(shapes, delta_x, delta_y, std::span(groups.begin(), groups.size()), out,
                      options);
}

inline void move_and_slide_each(const ShapeView& shapes, const Column<float>& delta_x,
                                const Column<float>& delta_y, const TargetsRef& solids,
                                MoveColumns out, const MoveOptions& options = {}) {
  move_and_slide_each(shapes, delta_x, delta_y, {Solids{solids}}, out, options);
}

}  // namespace graze
