#pragma once

// Finds where a polygon crosses itself, by a sweep and prune of its edges.

#include <cstddef>
#include <functional>
#include <graze/shapes.hpp>
#include <vector>

namespace graze::levels {

/// The same ring with a corner in both edges at each crossing. `spend(tests, corners)` is told of
/// the work as it is done, and may throw.
std::vector<Vec2> with_crossings(const std::vector<Vec2>& ring,
                                 const std::function<void(std::size_t, std::size_t)>& spend);

}  // namespace graze::levels
