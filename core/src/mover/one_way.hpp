#pragma once

// One-way solids as their union. A body lands on the top of a whole platform, whichever tiles,
// segments or parts the platform is made of, and a body that has dropped into it passes all of
// them.

#include "mover/mover_queries.hpp"

namespace graze::core {

/// Whether a one-way solid holds a body that touches it at `place`, with this normal.
bool holds_body(const SolidCache& around, const MoverConfig& config, const InflatedSolid& inflated,
                Vec normal, Vec place, double now);

/// How much further a body must go down to stay under the floor of a one-way lift that sinks faster
/// than it falls. Without that, a body that drops through would come out on top again.
double extra_drop(const SolidCache& around, const MoverConfig& config, Vec start, Vec delta);

}  // namespace graze::core
