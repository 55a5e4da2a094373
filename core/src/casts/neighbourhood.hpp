#pragma once

// The second pass of a cast, for effects of several targets: a pinch between two of them, and
// neighbours that cover the face that was hit.

#include <cstdint>
#include <optional>
#include <span>

#include "geometry/hit.hpp"
#include "queries/target_set.hpp"

namespace graze::core {

/// The targets along a mover's path.
struct Neighbourhood {
  const TargetSet& targets;
  /// Every target on the path. Empty if there were too many to keep, which forces a new search.
  std::span<const std::uint32_t> handles;
};

struct TargetPinch {
  double t;
  std::uint32_t handle;
};

/// The first pinch among the targets before the time `until`.
std::optional<TargetPinch> first_pinch(const ThinPath& path, double until,
                                       const Neighbourhood& around);

/// Adds to `surface` the targets that pass `is_chosen`, all of which must reach into `zone`.
/// `may_touch` is false only for a circle that holds none of them.
void add_neighbours(UnionSurface& surface, const HitZone& zone, const Neighbourhood& around,
                    FunctionRef<bool(const Circle&)> may_touch,
                    FunctionRef<bool(std::uint32_t handle)> is_chosen);

}  // namespace graze::core
