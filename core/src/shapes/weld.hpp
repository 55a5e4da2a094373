#pragma once

#include <graze/shapes.hpp>
#include <span>
#include <vector>

namespace graze::core {

/// Snaps each point to the earliest one within rounding error. Requires one or more finite points.
std::vector<Vec2> welded(std::span<const Vec2> points);

}  // namespace graze::core
