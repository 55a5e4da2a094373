#pragma once

#include <optional>

#include "character/slide_body.hpp"

namespace graze::core {

/// The nearby float position at which the box overlaps no solid at the end of the frame. In a gap
/// that is too narrow only by rounding, it lies against the left wall or the floor, and reaches
/// into the other side. A `rising` box does not land on one-way obstacles.
std::optional<Vec2> settle(const SlideBody& body, Vec place, bool rising);

}  // namespace graze::core
