#pragma once

#include <graze/index.hpp>

#include "bvh/shape_bvh.hpp"

namespace graze::core {

/// Empty if the index was never built.
const ShapeBvh& tree_of(const Index& index);

}  // namespace graze::core
