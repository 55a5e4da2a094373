#pragma once

#include <graze/move.hpp>

#include "mover/solid_groups.hpp"

namespace graze::core {

/// The usual move of a crowd that is seen from above, in closed form: a circle takes a short step
/// with at most one still rect in reach. Returns false in any other case.
bool move_circle_fast(const Circle& body, Vec2 delta, const SolidGroups& groups,
                      MoveResult& result);

}  // namespace graze::core
