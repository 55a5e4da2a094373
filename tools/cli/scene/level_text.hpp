#pragma once

#include <string>

#include "scene/drawing.hpp"

namespace graze::cli {

/// A level as a graze-scene file of version 3.
std::string level_text(const levels::Drawing& level);

}  // namespace graze::cli
