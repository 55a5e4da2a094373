#pragma once

#include <optional>

#include "narrow/convex/couple.hpp"

namespace graze::core {

/// What a point has to get out of.
struct Enclosure {
  using Visit = FunctionRef<bool(const Difference&)>;

  /// Visits at least the pairs of parts within a reach of a place, until a visit returns true.
  FunctionRef<void(Vec place, double reach, Visit visit)> near;
  Frame frame;
  /// Whether any has a radius.
  bool rounded;
};

/// A move below `bound` that ends at least `clearance` from all of it. It is the shortest, unless
/// that lies between two round corners, or behind too many parts to try.
std::optional<Vec> escape(const Enclosure& enclosure, double clearance, double bound);

/// The same for `a` in `b`, with no bound.
Vec escape(const Couple& couple, double clearance);

}  // namespace graze::core
