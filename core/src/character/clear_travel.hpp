#pragma once

#include <optional>

#include "character/senses.hpp"

namespace graze::core {

/// A travel close to `place` that leaves the body clear in float, where the solids end the frame.
/// A `rising` body is not lifted onto one-way solids.
std::optional<Vec2> clear_travel(const Surroundings& around, const Gait& gait, Vec place,
                                 bool rising);

}  // namespace graze::core
