#pragma once

#include <optional>

#include "bake/contour.hpp"

namespace graze::baking {

/// Rings with at most `max_points` corners, which enclose all that the given ones do. No two edges
/// may touch, and none of the result's do. None if the search is stuck.
std::optional<Rings> simplified(const Rings& rings, std::size_t max_points);

}  // namespace graze::baking
