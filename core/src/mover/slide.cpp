// `slide`: `move_and_slide` for a box that is given by its corner and its size.

#include <graze/slide.hpp>

#include "mover/move_one.hpp"

namespace graze {

using namespace core;

SlideResult slide(Vec2 position, Vec2 size, Vec2 delta, std::span<const Obstacles> groups,
                  const SlideOptions& options) {
  SolidGroups solids(options.drop_through, std::nullopt);
  for (const Obstacles& group : groups) {
    const auto moves = [&](float Vec2::*axis) {
      return group.moved.empty() ? Column<float>() : column(group.moved, axis);
    };
    solids.add(group.rects, group.mask, group.one_way, moves(&Vec2::x), moves(&Vec2::y));
  }
  MoveResult move;
  const Vec travel =
      move_one(Rect::from_xywh(position.x, position.y, size.x, size.y), delta, solids,
               MoverConfig({.up = options.up, .drop_through = options.drop_through}), move, &size);
  const Vec2 end = to_float(to_double(position) + travel);
  return {{is_nan(end.x) ? 0 : end.x, is_nan(end.y) ? 0 : end.y},
          move.on_floor,
          move.on_ceiling,
          move.on_wall_left,
          move.on_wall_right,
          move.crushed,
          move.floor_group,
          move.floor_index};
}

}  // namespace graze
