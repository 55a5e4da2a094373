#pragma once

// The ways to cover a mask that is not clear. Each gives at most `budget` disjoint boxes.

#include <cstddef>

#include "bake/box.hpp"
#include "bake/grid.hpp"
#include "bake/mask.hpp"

namespace graze::baking {

/// Equal bands along the axis that gives the smaller cover, in texels.
Boxes bands(const Mask& mask, std::size_t budget);

/// Starts from one box and keeps making the cut that saves most. In cells.
Boxes greedy_cuts(const Grid& grid, std::size_t budget);

/// A cover no larger than `start`. In cells.
Boxes annealed(const Grid& grid, const Boxes& start, std::size_t budget);

/// The smallest cover that the three find, in texels.
Boxes tight(const Mask& mask, std::size_t budget);

}  // namespace graze::baking
