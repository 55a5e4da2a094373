#pragma once

#include "scene/outlines.hpp"

namespace graze::levels {

/// Reads the keys that version 3 of a scene adds. `parts` has only its outlines so far.
void read_level_keys(const Json& root, LevelParts& parts);

}  // namespace graze::levels
