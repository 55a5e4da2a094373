#pragma once

// Sutherland and Hodgman's clipping (1974) of a convex part to a square about the origin.

#include "base/callbacks.hpp"
#include "shapes/convex.hpp"

namespace graze::core {

/// Calls `take` with what lies within `reach` of the origin on both axes, not counting the radius:
/// nothing, one part, or two if one cannot hold the corners. Returns false once `take` does.
bool for_each_cropped(const Convex& part, double reach, FunctionRef<bool(const Convex&)> take);

}  // namespace graze::core
