#pragma once

// Each function covers a mask's solid texels, at least one, with at most `budget` disjoint boxes.

#include <cstddef>

#include "bake/box.hpp"
#include "bake/grid.hpp"
#include "bake/mask.hpp"

namespace graze::baking {

/// Equal bands along the axis that gives the smaller cover, in texels.
Boxes bands(const Mask& mask, std::size_t budget);

/// Greedy guillotine cuts: starts from one box and repeats the cut that saves most area. In cells.
Boxes greedy_cuts(const Grid& grid, std::size_t budget);

/// Improves `start` by simulated annealing, and never returns a larger cover. In cells.
Boxes annealed(const Grid& grid, const Boxes& start, std::size_t budget);

/// The smaller of `bands` and the annealed `greedy_cuts`, in texels.
Boxes tight(const Mask& mask, std::size_t budget);

}  // namespace graze::baking
