#pragma once

#include <optional>

#include "character/slide_body.hpp"

namespace graze::core {

/// Where a box that begins the frame inside solids gets out, by the shortest free, straight way.
/// Nothing if it has no such way, or is being squeezed.
std::optional<Vec> escape(const SlideBody& body, Vec place);

}  // namespace graze::core
