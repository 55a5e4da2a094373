#include "shapes/tile_outlines.hpp"

#include <cassert>
#include <utility>

namespace graze::core {

// Flips are worked out as Tiled sees a cell: from its top left corner, along the row and down the
// column, whichever ways those run in the world.
PlacedOutline TileOutlines::placed(std::uint32_t word, const Rect& cell) const {
  assert(shapes(word));
  const Outline* outline = &table_[word & ~flags_];
  const std::uint32_t flips = (word & flags_) >> 29U;
  if (flips == 0) return {outline, cell.min};

  const Vec size{std::abs(double{tile_size_.x}), std::abs(double{tile_size_.y})};
  const Vec runs{tile_size_.x > 0 ? 1.0 : -1.0, tile_size_.y > 0 ? 1.0 : -1.0};
  const bool diagonal = (flips & 1U) != 0;
  Vec position{};
  Vec factor{};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const std::size_t source = diagonal ? 1 - axis : axis;
    const bool mirrored = (flips & (4U >> axis)) != 0;
    double along = (runs[source] < 0) != mirrored ? size[source] : 0;
    // A picture that is no square keeps its bottom left corner.
    if (axis == 1) along += size.y - size[source];
    const double near = wide(runs[axis] > 0 ? cell.min : cell.max)[axis];
    const double far = wide(runs[axis] > 0 ? cell.max : cell.min)[axis];
    position[axis] = along == size[axis] ? far : near + runs[axis] * along;
    factor[axis] = runs[axis] * runs[source] * (mirrored ? -1 : 1);
  }
  return diagonal ? PlacedOutline{outline, narrow(position), {0, 1}, narrow({factor.y, -factor.x})}
                  : PlacedOutline{outline, narrow(position), {1, 0}, narrow(factor)};
}

float TileOutlines::overhang() const {
  const Vec2 size{std::abs(tile_size_.x), std::abs(tile_size_.y)};
  const float turned = flags_ != 0 ? std::abs(size.x - size.y) : 0;
  float most = 0;
  for (const Outline& outline : table_) {
    const OutlineData& data = data_of(&outline);
    if (data.parts.empty()) continue;
    const Rect box = data.tree.nodes[0];
    const float out =
        greater(greater(-box.min.x, -box.min.y), greater(box.max.x - size.x, box.max.y - size.y));
    most = greater(greater(out + data.bounds.radius, 0.0F) + turned, most);
  }
  return most * (1 + tolerance::culling);
}

}  // namespace graze::core
