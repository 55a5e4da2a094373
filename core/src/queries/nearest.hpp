#pragma once

#include <graze/nearest.hpp>

#include "queries/target_set.hpp"

namespace graze::core {

std::optional<Closest> closest_target(const GenericShape& shape, const TargetSet& targets,
                                      float range);

}  // namespace graze::core
