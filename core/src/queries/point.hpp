#pragma once

#include "queries/target_set.hpp"

namespace graze::core {

/// For a point that no target contains: the lowest index among the targets round it, if it lies in
/// a seam beside a capsule or an outline. Otherwise `no_index`.
std::uint32_t seam_owner(Vec2 point, const TargetSet& targets);

}  // namespace graze::core
