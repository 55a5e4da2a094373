#include <graze/tile_map.hpp>
#include <string>

#include "base/misuse.hpp"
#include "base/work.hpp"
#include "tiles/tile_grid.hpp"

namespace graze {

using namespace core;

namespace {

void require_image_sizes(std::span<const Vec2> sizes) {
  for (std::size_t value = 0; value < sizes.size(); ++value) {
    const Vec2 size = sizes[value];
    if ((finite(size) && size.x > 0 && size.y > 0) || (size.x == 0 && size.y == 0)) continue;
    misuse("the image size of tile value " + std::to_string(value) +
           " must be positive and finite, or (0, 0) for the size of a cell");
  }
}

}  // namespace

void core::note_overhang(TileMap& map, const TileOutlines& outlines, std::uint32_t word) {
  const Vec2 own = outlines.overhang(word);
  if (outlines.class_of(own) == 0) return;
  auto& noted = Internals::description(map);
  Vec2& most = noted.overhangs[outlines.class_of(own) - 1];
  most = {greater(own.x, most.x), greater(own.y, most.y)};
  const std::uint32_t value = word & ~outlines.flags();
  if (noted.overhanging_count == 0) noted.first_overhanging = value;
  const std::uint32_t end = greater(noted.first_overhanging + noted.overhanging_count, value + 1);
  noted.first_overhanging = lesser(value, noted.first_overhanging);
  noted.overhanging_count = end - noted.first_overhanging;
}

TileMap::TileMap(TileView tiles, std::span<const Outline> outlines, Flips flips,
                 std::span<const Vec2> image_sizes)
    : description_{tiles, outlines, flips, image_sizes} {
  if (flips != Flips::none && flips != Flips::tiled) misuse("the flips of a TileMap are unknown");
  require_image_sizes(image_sizes);
  const TileGrid checked(*this);
  work.steps += outlines.size();
  for (std::uint32_t value = 0; value < outlines.size(); ++value) {
    note_overhang(*this, checked.outlines(), value);
    if (flips == Flips::tiled)
      note_overhang(*this, checked.outlines(), value | TileOutlines::diagonal_flag);
  }
}

ShapeRef TileMap::operator[](std::size_t index) const {
  const TileGrid grid(*this);
  require_index("the index of a tile", index, grid.size());
  return grid.with_shape(index, [](const ShapeRef& shape) { return shape; });
}

}  // namespace graze
