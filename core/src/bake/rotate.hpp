#pragma once

#include <cstdint>
#include <graze/shapes.hpp>

#include "bake/mask.hpp"

namespace graze::baking {

/// Every texel that a solid texel of `mask` reaches into, once turned about `pivot` by
/// `step / steps` of a full turn. `mask` must have a solid texel.
Mask rotated(const Mask& mask, std::uint32_t step, std::uint32_t steps, Vec2 pivot);

}  // namespace graze::baking
