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
                                                        float range = FLT_MAX,
                                                        Filter filter = all_layers);

/// Replaces `found` with the `k` closest targets, or all in range if there are fewer, ordered by
/// distance and then by index.
GRAZE_API void k_nearest(Vec2 point, const TargetsRef& targets, std::size_t k,
                         std::vector<Neighbor>& found, float range = FLT_MAX,
                         Filter filter = all_layers);

/// `k_nearest` for each point (x[i], y[i]), into `out[i * k]` onwards. `out` must hold `k` entries
/// per point; those left over get `no_index` and an infinite distance.
GRAZE_API void nearest_each(const Column<float>& x, const Column<float>& y,
                            const TargetsRef& targets, std::size_t k, std::span<Neighbor> out,
                            float range = FLT_MAX, Filter filter = all_layers);

}  // namespace graze
