#pragma once

// Solids that turn. The solver knows only translation, so for one slice of the frame a solid keeps
// the orientation that it ends with. It translates as its nearest point to the body does, corrected
// so that it starts with its true gap. A body is then on the right side of it at the start, and
// clear of its true pose at the end. Large turns take several slices.

#include "mover/body.hpp"
#include "mover/solid_groups.hpp"

namespace graze::core {

/// A share of the frame, through which the body moves by about `reach`.
struct Slice {
  double begin = 0, end = 1;
  double reach = 0;

  double share() const { return end - begin; }
};

/// How many slices keep the turns of the solids near a body small.
int slices_for(const SolidGroups& groups, const Rect& box, Vec delta);

/// A solid as the body meets it in one slice.
struct SolidView {
  /// Its move is that of the slice, in the body's frame.
  Solid solid;
  /// Takes the solid's points from the body's origin to the body's frame, at the end of the slice.
  Rigid pose;
};

SolidView solid_in_slice(const Solid& solid, const ShapeRef& shape, const Body& body,
                         const Slice& slice);

/// As `for_each_part`, for a shape in a pose. The box and the move are in the body's frame.
void for_each_posed_part(const ShapeRef& shape, const Rigid& pose, const Body& body,
                         const DoubleRect& box, Vec move, const double& limit,
                         FunctionRef<bool(std::size_t, const Convex&)> take);

}  // namespace graze::core
