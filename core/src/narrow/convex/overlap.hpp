#pragma once

#include "narrow/convex/couple.hpp"

namespace graze::core {

/// With `a` moved by `at`.
bool overlap_at(const Couple& couple, Vec at);

}  // namespace graze::core
