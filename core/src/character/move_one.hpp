#pragma once

#include <graze/move.hpp>

#include "character/senses.hpp"

namespace graze::core {

/// The result for a body that meets nothing. It leaves the room for hits untouched, which is most.
inline void set_free(Vec2 travel, MoveResult& result) {
  result.travel = travel;
  result.on_floor = result.on_wall = result.on_ceiling = result.crushed = false;
  result.floor_normal = result.wall_normal = {0, 0};
  result.on_wall_left = result.on_wall_right = false;
  result.floor_group = result.floor_index = no_index;
  Internals::clear(result.hits);
}

inline void note_wall(Vec normal, MoveResult& result) {
  result.on_wall = true;
  result.on_wall_left = result.on_wall_left || normal.x > tolerance::same_slope;
  result.on_wall_right = result.on_wall_right || normal.x < -tolerance::same_slope;
}

void move_one(const ShapeRef& shape, Vec2 delta, const SolidGroups& groups, const Gait& gait,
              MoveResult& result);

}  // namespace graze::core
