#pragma once

// The contour of a mask: the rings of texel edges between solid and clear.

#include <cstdint>
#include <vector>

#include "bake/mask.hpp"

namespace graze::baking {

/// Corners lie on a lattice of this many steps per texel. Floats hold each exactly, and integers
/// decide every test.
inline constexpr std::int32_t steps_per_texel = 64;

struct LatticePoint {
  std::int32_t x, y;
  friend bool operator==(const LatticePoint&, const LatticePoint&) = default;
};

/// Twice the signed area of a triangle: positive if `c` is to the left of the line from `a` to `b`.
inline std::int64_t twice_area(LatticePoint a, LatticePoint b, LatticePoint c) {
  return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

/// Rings of corners, with the solid on the left of each edge.
using Rings = std::vector<std::vector<LatticePoint>>;

std::size_t count_corners(const Mask& mask);

/// What becomes of two solid texels that share only a corner.
enum class Diagonals : bool {
  touch,
  /// A bridge of one step joins them, so that no two edges touch.
  bridged,
};

/// A texel of the mask is `scale` texels wide.
Rings contour_of(const Mask& mask, std::int32_t scale, Diagonals diagonals);

/// The mask at half the resolution. A texel is solid if any of its four is.
Mask halved(const Mask& mask);

}  // namespace graze::baking
