#pragma once

// The mover works in double, and the game stores floats. This lifts the rounded body out of the
// solids in growing steps, until the float overlap test passes.

#include <optional>

#include "mover/mover_queries.hpp"

namespace graze::core {

/// A travel close to `place` that leaves the body clear in float, where the solids end the frame.
/// A `rising` body is not lifted onto one-way solids.
std::optional<Vec> fix_rounding(const SolidCache& around, const MoverConfig& config, Vec place,
                                bool rising);

}  // namespace graze::core
