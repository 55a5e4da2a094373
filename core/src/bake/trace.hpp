#pragma once

#include <graze/outline.hpp>

#include "bake/mask.hpp"

namespace graze::baking {

/// Requires a solid texel, and room for four corners.
Outline traced(const Mask& mask, std::size_t max_points);

}  // namespace graze::baking
