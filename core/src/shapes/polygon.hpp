#pragma once

#include <graze/outline.hpp>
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

/// Requires one or more finite points. Throws if the polygon crosses itself even when `welded`.
/// `ring_ends` is as in `cut_into_trapezoids`.
Decomposition decompose(std::span<const Vec2> points, float radius,
                        std::span<const std::size_t> ring_ends = {});

/// `points` is the number of points that the parts were made from.
Outline outline_of(const Decomposition& parts, std::size_t points);

/// Throws if an outline may not have this many points.
void require_few_points(std::size_t points);

}  // namespace graze::core
