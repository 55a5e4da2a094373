#pragma once

#include <graze/shapes.hpp>
#include <span>
#include <vector>

#include "shapes/convex.hpp"

namespace graze::core {

struct Decomposition {
  std::vector<Convex> parts;
  /// All corners of a convex polygon that has too many for one part.
  std::vector<Corner> whole;
};

/// There is at least one point, and all are finite. Throws if the polygon crosses itself.
Decomposition decompose(std::span<const Vec2> points, float radius);

}  // namespace graze::core
