#pragma once

#include <graze/move.hpp>

#include "character/solid_groups.hpp"

namespace graze::core {

/// The usual move of a crowd that is seen from above, in closed form: a circle takes a short step
/// with at most one still rect in reach. Returns false in any other case.
bool glide(const Circle& body, Vec2 delta, const SolidGroups& groups, MoveResult& result);

}  // namespace graze::core
