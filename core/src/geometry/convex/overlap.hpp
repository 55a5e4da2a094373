#pragma once

#include "geometry/convex/shape_pair.hpp"

namespace graze::core {

/// Whether the shapes overlap: SAT on pairs of parts, then the seam tests. `shapes` is made from
/// `first` and `second`.
bool parts_overlap(const GenericShape& first, const GenericShape& second, const ShapePair& shapes);

}  // namespace graze::core
