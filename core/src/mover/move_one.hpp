#pragma once

#include <graze/move.hpp>

#include "mover/mover_queries.hpp"

namespace graze::core {

/// The result for a body that meets nothing. Skips the array of hits, which is most of the struct.
inline void set_free(Vec2 travel, MoveResult& result) {
  result.travel = travel;
  result.on_floor = result.on_wall = result.on_ceiling = result.crushed = false;
  result.floor_normal = result.wall_normal = {0, 0};
  result.on_wall_left = result.on_wall_right = false;
  result.floor_group = result.floor_index = no_index;
  Internals::clear(result.hits);
  result.floor_motion = {0, 0};
}

/// Adds a hit, unless its solid is listed or the list is full.
inline void note_hit(const MoveHit& hit, MoveHits& hits) {
  const auto is_same = [&](const MoveHit& other) {
    return other.group == hit.group && other.index == hit.index;
  };
  if (hits.size() < MoveHits::most && std::none_of(hits.begin(), hits.end(), is_same))
    Internals::append(hits) = hit;
}

inline void note_wall(Vec normal, MoveResult& result) {
  result.on_wall = true;
  result.on_wall_left = result.on_wall_left || normal.x > tolerance::same_slope;
  result.on_wall_right = result.on_wall_right || normal.x < -tolerance::same_slope;
}

/// Returns the travel in double. `rect_size` is null, or for `slide` the size of the rect.
Vec move_one(const ShapeRef& shape, Vec2 delta, const SolidGroups& groups,
             const MoverConfig& config, MoveResult& result, const Vec2* rect_size = nullptr);

}  // namespace graze::core
