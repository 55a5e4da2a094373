#pragma once

#include <graze/move.hpp>

#include "mover/mover_queries.hpp"

namespace graze::core {

/// The closed form of a step on a straight floor, for a capsule or a circle that is seen from
/// the side. Returns false, with `result` unchanged, if the general solver must decide.
bool walk_fast(const ShapeRef& shape, Vec2 delta, const SolidGroups& groups,
               const MoverConfig& config, MoveResult& result);

}  // namespace graze::core
