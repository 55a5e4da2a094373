#pragma once

#include "response/patches.hpp"

namespace graze::core {

/// Leaves one patch for each place where one shape meets a target, sorted by target. The result
/// does not depend on the order in which the targets were added.
void merge_patches(std::vector<Patch>& patches);

}  // namespace graze::core
