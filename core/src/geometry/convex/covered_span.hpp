#pragma once

// Finds the stretch of an edge that is buried in another part, by clipping its line (Cyrus and
// Beck, 1978).

#include "shapes/convex.hpp"

namespace graze::core {

/// A stretch of the line `dot(normal, x) == height`, with the solid behind it.
struct EdgeLine {
  Vec normal;
  double height;
  /// Measured along `along()`, from the line's nearest point to the origin.
  Span span;

  Vec along() const { return perpendicular(normal); }
  Vec point_at(double distance) const { return normal * height + along() * distance; }
};

/// What becomes of an edge where a face of the other part lies on it and faces the same way.
enum class Flush : bool { exposed, buried };

/// The stretch of the line within `cover`, whose own radius is replaced by `radius`. A negative one
/// shrinks it. A face within `slack` of the edge counts as lying on it.
Span covered_span(const EdgeLine& edge, const Convex& cover, double radius, double slack,
                  Flush flush);

}  // namespace graze::core
