#pragma once

// Judges answers by the rules in docs/geometry.md, from the signed gap alone. Within a few ulps of
// touching, either answer is right. A new kind of shape needs only its `parts_of`.

#include <graze/contact.hpp>
#include <graze/sweep.hpp>
#include <optional>
#include <string>
#include <vector>

#include "kit/gap.hpp"

namespace graze::oracle {

// Each returns the first rule that the answer breaks, or "". All inputs must be finite.

std::string contact_fault(const Parts& a, const Parts& b, const std::optional<Contact>& answer);
std::string point_fault(const Parts& a, const Parts& b, Vec2 point);
std::string distance_fault(const Parts& shape, Vec2 point, float answer);
std::string sweep_fault(const Parts& mover, Vec2 delta, const Parts& target,
                        const std::optional<Hit>& answer);
std::string ray_fault(Vec2 origin, Vec2 delta, const Parts& target,
                      const std::optional<Hit>& answer);

struct SlideEnd {
  Point position;
  Real tolerance;
  /// The solids that stopped the box, in order: at most one for each axis.
  std::vector<const Part*> stops;
};

/// Where a box that starts clear of still, solid rects ends its slide. None if that hangs on
/// rounding, as when it meets a corner with its own, or would end in a gap that is an ulp too
/// narrow.
std::optional<SlideEnd> slide_end(Vec2 position, Vec2 size, Vec2 delta, const Parts& solids);

}  // namespace graze::oracle
