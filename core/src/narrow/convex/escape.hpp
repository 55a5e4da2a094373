#pragma once

#include "narrow/convex/couple.hpp"

namespace graze::core {

/// A move that leaves `a` at least `clearance` from every part of `b`. It is the shortest, unless
/// that lies between two round corners, or behind too many parts to try.
Vec escape(const Couple& couple, double clearance);

}  // namespace graze::core
