#pragma once

#include <vector>

#include "cli/bake/inputs.hpp"
#include "cli/bake/sprite.hpp"

namespace graze::cli {

/// Bakes every frame, on all cores, with a progress bar if standard error is a terminal. Neither
/// the results, which are in the frames' order, nor the error thrown depend on the threads.
std::vector<BakedSprite> bake_sheets(const std::vector<Sheet>& sheets,
                                     const BakeSettings& settings);

}  // namespace graze::cli
