#pragma once

#include <cstddef>

#include "narrow/convex/couple.hpp"

namespace graze::core {

/// Where two parts meet, with `a` moved by `at`, if the unit `normal` leads from `b` to `a` and
/// nothing but their radii overlaps. It is the middle of two faces that lie together.
Vec touching_point(const Couple& couple, std::size_t i, std::size_t j, Vec at, Vec normal);

}  // namespace graze::core
