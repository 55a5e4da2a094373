#pragma once

#include "tiled/element.hpp"

namespace graze::levels {

/// Reads a Tiled map. The tiles and tile objects that have collision shapes are solid.
void read_tiled(const Element& map, Reading& reading);

}  // namespace graze::levels
