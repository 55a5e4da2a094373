#pragma once

// The normal of a hit on a union of parts. Seen from the place of the hit, the parts that touch it
// leave one sector of directions free: the one that the mover came through. Only the two faces that
// bound this sector are on the surface, and any other face lies in a seam.

#include <array>
#include <optional>

#include "geometry/convex/minkowski_difference.hpp"

namespace graze::core {

class FreeSector {
 public:
  explicit FreeSector(Vec move) : back_(unit(-move)) {}

  /// Adds a pair of parts, unless it is more than `slack` from touching at `place`.
  void add(const MinkowskiDifference& pair, Vec place, double slack);

  /// Whether a bound is tighter than the same bound of `other` by more than rounding.
  bool is_narrower_than(const FreeSector& other) const;
  bool has_bounds_of(const FreeSector& other) const;
  bool is_bounded_by(Vec normal) const {
    return is_zero(bounds_[0].normal - normal) || is_zero(bounds_[1].normal - normal);
  }
  /// Whether parts also fill the direction that the mover came from.
  bool is_closed() const { return closed_[0] && closed_[1]; }
  /// The normal of a bound that opposes the move; of two, the more vertical, as on a rect's corner.
  std::optional<Vec> normal() const;

 private:
  struct Bound {
    /// The pseudo-angle from `back_`. A full turn is 4.
    double angle = forever;
    Vec normal{0, 0};
  };

  /// Adds a surface that leaves the hit in a unit direction, with `bend` added to its angle.
  void add_ray(Vec direction, Vec normal, double bend);

  Vec back_;
  // Anticlockwise, then clockwise.
  std::array<Bound, 2> bounds_;
  std::array<bool, 2> closed_{};
};

}  // namespace graze::core
