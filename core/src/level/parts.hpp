#pragma once

#include <graze/level_parts.hpp>

namespace graze::core {

/// Throws if the parts refer to a label, an outline, a tileset or a value that they lack.
void require_whole(const LevelParts& parts);

/// A map's grid, with no layers.
inline TileView tiles_of(const LevelParts::Map& map) {
  return {map.cells, map.columns, map.tile_size, map.origin};
}

}  // namespace graze::core
