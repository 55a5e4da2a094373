#pragma once

#include <graze/export.h>

#include <cfloat>
#include <cstddef>
#include <cstdint>
#include <graze/column.hpp>
#include <graze/targets.hpp>
#include <optional>
#include <span>
#include <vector>

namespace graze {

/// A target and its `distance` from a point.
struct Neighbor {
  std::uint32_t index;
  float distance;

  friend bool operator==(const Neighbor&, const Neighbor&) = default;
};

/// The target closest to `point`, among those with a finite `distance <= range`. Ties go to the
/// lowest index.
[[nodiscard]] GRAZE_API std::optional<Neighbor> nearest(Vec2 point, const TargetsRef& targets,
                                                        Distance range = FLT_MAX,
                                                        Filter filter = {});

/// Replaces `found` with the `k` closest targets, or all in range if there are fewer, ordered by
/// distance and then by index.
GRAZE_API void k_nearest(Vec2 point, const TargetsRef& targets, std::size_t k,
                         std::vector<Neighbor>& found, Distance range = FLT_MAX,
                         Filter filter = {});

/// `k_nearest` for each point (x[i], y[i]), into `out[i * k]` onwards. `out` must hold `k` entries
/// per point; those left over get `no_index` and an infinite distance.
GRAZE_API void nearest_each(const Column<float>& x, const Column<float>& y,
                            const TargetsRef& targets, std::size_t k, std::span<Neighbor> out,
                            Distance range = FLT_MAX, Filter filter = {});

/// The points at which two shapes are nearest. If they overlap, `distance` is 0 and the two points
/// are one that lies in both.
struct Closest {
  float distance;
  Vec2 on_a, on_b;
  /// The target's index; 0 for a single shape.
  std::uint32_t index;
  friend bool operator==(const Closest&, const Closest&) = default;
};

/// None only if a shape is invalid. Parallel faces give the middle of the stretch that they share.
[[nodiscard]] GRAZE_API std::optional<Closest> closest(const ShapeRef& a, const ShapeRef& b);

/// The target closest to `shape`, among those with a finite `distance <= range`. Ties go to the
/// lowest index.
[[nodiscard]] GRAZE_API std::optional<Closest> closest(const ShapeRef& shape,
                                                       const TargetsRef& targets,
                                                       Distance range = FLT_MAX,
                                                       Filter filter = {});

/// `out[i] = closest(shapes[i], targets, range, filter)`. `out` must be as long as `shapes`.
GRAZE_API void closest_each(const ShapeView& shapes, const TargetsRef& targets,
                            std::span<std::optional<Closest>> out, Distance range = FLT_MAX,
                            Filter filter = {});

}  // namespace graze
