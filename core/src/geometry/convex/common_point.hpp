#pragma once

#include <cstddef>

#include "geometry/convex/shape_pair.hpp"

namespace graze::core {

/// The contact point of parts `i` and `j`, with `a` moved by `at`; for flush faces, the middle of
/// their shared span. The unit `normal` points from `b` to `a`, and only the radii may overlap.
Vec touching_point(const ShapePair& shapes, std::size_t i, std::size_t j, Vec at, Vec normal);

/// The same for two parts that are measured from one origin.
Vec touching_point(const Convex& a, const Convex& b, const Frame& frame, Vec normal);

}  // namespace graze::core
