#include <graze/tile_map.hpp>

#include "queries/target_set.hpp"

namespace graze {

using namespace core;

TileMap::TileMap(TileView tiles, std::span<const Outline> outlines, Flips flips)
    : tiles_(tiles),
      outlines_(outlines),
      flips_(flips),
      overhang_(TileOutlines(outlines, flips, tiles.tile_size).overhang()) {
  if (flips != Flips::none && flips != Flips::tiled) misuse("the flips of a TileMap are unknown");
  [[maybe_unused]] const TileGrid checked(tiles);
}

ShapeRef TileMap::operator[](std::size_t index) const {
  const TargetsRef targets(*this);
  const TargetSet set(targets, all_layers);
  require_index("the index of a tile", index, set.size());
  return set.with_target(static_cast<std::uint32_t>(index),
                         [](const ShapeRef& shape) { return shape; });
}

}  // namespace graze
