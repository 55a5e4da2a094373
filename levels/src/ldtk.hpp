#pragma once

#include "reading.hpp"

namespace graze::levels {

/// Reads the IntGrid layers and the entities of the first world's levels at one depth.
void read_ldtk(const Json& project, int depth, Reading& reading);

}  // namespace graze::levels
