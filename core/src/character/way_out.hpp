#pragma once

#include <optional>

#include "character/surroundings.hpp"

namespace graze::core {

/// The move that takes the body out of the solids that it starts in, if any. None if it is
/// crushed: every way leads through another solid, or one has pressed it against another.
std::optional<Vec> way_out_of_solids(const Surroundings& around);

}  // namespace graze::core
