#include "tiles/tile_outlines.hpp"

#include <array>
#include <cassert>

namespace graze::core {

// Flips are computed in Tiled's frame: from the cell's top left corner, along the row and down the
// column, whichever directions those have in the world. Tiled flips a tile's image, and then aligns
// the bottom left corners of the image and the cell.
PlacedOutline TileOutlines::placed(std::uint32_t word, const Rect& cell) const {
  assert(has_outline(word));
  const Outline* outline = &table_[word & ~flags_];
  const std::uint32_t flips = (word & flags_) >> 29U;
  if (flips == 0) return {outline, cell.min};

  const Vec size = to_double(cell_size());
  const Vec image = to_double(image_size(word & ~flags_));
  const Vec runs{tile_size_.x > 0 ? 1.0 : -1.0, tile_size_.y > 0 ? 1.0 : -1.0};
  // The outline's origin, from the top left corner of the unflipped image.
  const Vec origin{runs.x < 0 ? size.x : 0, runs.y < 0 ? image.y : image.y - size.y};
  const bool diagonal = (flips & 1U) != 0;
  Vec position{};
  Vec factor{};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const std::size_t source = diagonal ? 1 - axis : axis;
    const bool mirrored = (flips & (4U >> axis)) != 0;
    double along = mirrored ? image[source] - origin[source] : origin[source];
    if (axis == 1) along += size.y - image[source];
    const double near = to_double(runs[axis] > 0 ? cell.min : cell.max)[axis];
    const double far = to_double(runs[axis] > 0 ? cell.max : cell.min)[axis];
    position[axis] = along == size[axis] ? far : near + runs[axis] * along;
    factor[axis] = runs[axis] * runs[source] * (mirrored ? -1 : 1);
  }
  return diagonal
             ? PlacedOutline{outline, to_float(position), {0, 1}, to_float({factor.y, -factor.x})}
             : PlacedOutline{outline, to_float(position), {1, 0}, to_float(factor)};
}

Rect TileOutlines::image_rect(Vec2 image) const {
  const Vec2 cell = cell_size();
  const bool from_min_x = tile_size_.x > 0;
  const bool from_min_y = tile_size_.y < 0;
  return {{from_min_x ? 0 : cell.x - image.x, from_min_y ? 0 : cell.y - image.y},
          {from_min_x ? image.x : cell.x, from_min_y ? image.y : cell.y}};
}

// A mirror keeps an outline as far out of its image, and the diagonal flip swaps the axes of both.
Vec2 TileOutlines::overhang(std::uint32_t word) const {
  if (!has_outline(word)) return {0, 0};
  const OutlineData& data = data_of(&table_[word & ~flags_]);
  const Rect box = data.tree.nodes[0];
  const Vec2 size = image_size(word & ~flags_);
  const Rect image = image_rect(size);
  const auto beyond = [&](float low, float high) {
    return greater(greater(low, high) + data.bounds.radius, 0.0F);
  };
  const std::array out_of_image{beyond(image.min.x - box.min.x, box.max.x - image.max.x),
                                beyond(image.min.y - box.min.y, box.max.y - image.max.y)};
  const auto along = [&](std::size_t source, float cell) {
    return (out_of_image[source] + greater((source == 0 ? size.x : size.y) - cell, 0.0F)) *
           (1 + tolerance::culling);
  };
  const std::size_t of_x = (word & flags_ & diagonal_flag) != 0 ? 1 : 0;
  return {along(of_x, cell_size().x), along(1 - of_x, cell_size().y)};
}

}  // namespace graze::core
