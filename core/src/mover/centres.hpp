#pragma once

// The centre rule. A body that overlaps solids cannot be swept, so a move out of them is checked at
// the body's centres: each may leave the solids that it is in, and may enter no other. That keeps a
// body on its own side of a wall, however thin the wall is.

#include "mover/solid_cache.hpp"

namespace graze::core {

/// Whether a straight move of the body obeys the centre rule, with the solids where they are at the
/// time `now` of the frame.
bool keeps_centres_out(const SolidCache& around, Vec from, Vec to, double now);

enum class Burial : std::uint8_t { none, in_mobile_solid, in_fixed_solid };

/// What the body's centres lie in when the frame begins.
Burial burial_of(const SolidCache& around);

}  // namespace graze::core
