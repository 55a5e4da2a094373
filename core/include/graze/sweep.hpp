#pragma once

// A sweep finds the first `t` in [0, 1) after which a shape moving by `delta` would overlap a
// target. Touching, grazing and leaving are misses, and so is a delta that is not finite. After a
// miss, a valid shape moved by `delta` overlaps no target.
//
// Hits are ordered by `t`; on a tie those that started inside come first, then the lowest index.
//
// For a first hit the targets act as their union: nothing passes along a seam between two of them,
// and a face in a seam is never the normal.

#include <graze/export.h>

#include <cstdint>
#include <graze/column.hpp>
#include <graze/geometry.hpp>
#include <graze/targets.hpp>
#include <optional>
#include <span>
#include <vector>

namespace graze {

struct Hit {
  /// The fraction of `delta` covered before the hit; 0 with `started_inside`.
  float t;
  /// The target's unit normal at the hit. With `started_inside`, the way out.
  Vec2 normal;
  /// Where the two meet. With `started_inside`, a point in both. A ray's is never inside the
  /// target.
  Vec2 point;
  /// `delta * t`, shortened by a few ulps where rounding needs it, so that
  /// `translated(shape, travel)` overlaps no target unless `started_inside`.
  Vec2 travel;
  /// The target's index; 0 for a single shape.
  std::uint32_t index;
  bool started_inside;

  friend bool operator==(const Hit&, const Hit&) = default;
};

/// The first hit of a moving shape.
[[nodiscard]] GRAZE_API std::optional<Hit> sweep(const ShapeRef& shape, Vec2 delta,
                                                 const ShapeRef& target);
[[nodiscard]] GRAZE_API std::optional<Hit> sweep(const ShapeRef& shape, Vec2 delta,
                                                 const TargetsRef& targets, Filter filter = {});

/// Replaces `hits` with one hit per target on the way, in order. Each is what `sweep` gives
/// against that target alone.
GRAZE_API void sweep_all(const ShapeRef& shape, Vec2 delta, const TargetsRef& targets,
                         std::vector<Hit>& hits, Filter filter = {});

/// `out[i] = sweep(shapes[i], {delta_x[i], delta_y[i]}, targets, filter)`. `out`, and deltas that
/// are arrays, must be as long as `shapes`, whose layers are ignored.
GRAZE_API void sweep_each(const ShapeView& shapes, const Column<float>& delta_x,
                          const Column<float>& delta_y, const TargetsRef& targets,
                          std::span<std::optional<Hit>> out, Filter filter = {});

/// The first hit of the ray from `origin` to `origin + delta`. Boxes count as `[min, max)`, and the
/// ray must run some length inside: it cannot slip along a seam, and a zero delta misses.
[[nodiscard]] GRAZE_API std::optional<Hit> raycast(Vec2 origin, Vec2 delta, const ShapeRef& target);
[[nodiscard]] GRAZE_API std::optional<Hit> raycast(Vec2 origin, Vec2 delta,
                                                   const TargetsRef& targets, Filter filter = {});

/// `out[i]` is the `raycast` from (x[i], y[i]) along (delta_x[i], delta_y[i]). Columns that are
/// arrays must be as long as `out`. Rays that follow each other from one origin share work.
GRAZE_API void raycast_each(const Column<float>& x, const Column<float>& y,
                            const Column<float>& delta_x, const Column<float>& delta_y,
                            const TargetsRef& targets, std::span<std::optional<Hit>> out,
                            Filter filter = {});

/// Replaces `hits` with one hit per target on the ray, in order.
GRAZE_API void raycast_all(Vec2 origin, Vec2 delta, const TargetsRef& targets,
                           std::vector<Hit>& hits, Filter filter = {});

}  // namespace graze
