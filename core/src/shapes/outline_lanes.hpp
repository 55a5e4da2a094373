#pragma once

// Lays out an outline's parts for the kernels, in float.

#include <span>

#include "shapes/outline.hpp"

namespace graze::core {

float rounded_up(double value);

/// The smallest float rect around the corners.
Rect box_around(std::span<const Corner> corners);
/// A box that contains `box`.
simd::CenteredBox centered(const Rect& box);
/// The corners' greatest distance from a point, rounded up.
float furthest_from(Vec2 point, std::span<const Corner> corners);

simd::LanePart lane_part(const OutlinePart& part);

/// Requires that `bounds` is set.
void fill_sectors(std::span<const OutlinePart> parts, simd::OutlineLanes& outline);

}  // namespace graze::core
