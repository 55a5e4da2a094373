#pragma once

#include <span>
#include <vector>

#include "shapes/outline.hpp"

namespace graze::core {

/// The `PartTree::slabs` of an outline whose tree has this many nodes. Empty if no node needs one.
std::vector<Slab> fit_slabs(std::span<const OutlinePart> parts, const PartTree& tree,
                            std::size_t nodes);

}  // namespace graze::core
