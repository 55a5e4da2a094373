#pragma once

#include <graze/index.hpp>

#include "queries/shape_tree.hpp"

namespace graze::core {

/// Empty if the index was never built.
const ShapeTree& tree_of(const Index& index);

}  // namespace graze::core
