#pragma once

#include <optional>

#include "mover/solid_cache.hpp"

namespace graze::core {

/// The move out of the solids that the body starts in; zero if it starts clear. None if the body is
/// crushed: every move is too long or breaks the centre rule, or two solids press on the body.
std::optional<Vec> depenetrate(const SolidCache& around, Vec delta);

/// Whether a body that stays where it is ends the frame inside a solid, by more than rounding.
bool ends_buried(const SolidCache& around);

}  // namespace graze::core
