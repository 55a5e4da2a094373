#pragma once

// The normal of a hit on the union of the parts and targets that touch the mover there. This
// prevents ghost collisions with internal edges.

#include <optional>

#include "geometry/convex/free_sector.hpp"
#include "geometry/impact.hpp"

namespace graze::core {

struct ShapePair;

class UnionSurface {
 public:
  /// Requires `is_mid_move(found)`. `point` and `normal` are those of the pair that was hit.
  UnionSurface(const GenericMover& mover, Vec2 delta, const GenericShape& target,
               const Impact& found, Vec point, Vec normal);

  void add(const GenericShape& neighbour);
  /// Whether `add(neighbour)` could change the result.
  bool depends_on(const GenericShape& neighbour) const;

  /// Whether any part outside the pair that was hit affects the surface.
  bool is_shared() const { return sector_.is_narrower_than(own_); }
  /// Whether the mover starts in a seam between targets, with solids all round.
  bool is_buried() const { return has_neighbours_ && is_zero(place_) && sector_.is_closed(); }
  /// The union's normal, or none if the pair that was hit decides it alone.
  std::optional<Vec> normal() const { return is_shared() ? sector_.normal() : std::nullopt; }
  /// The contact point, if `normal()` comes from another pair of parts of the same target.
  std::optional<Vec> point() const;

 private:
  /// The greatest gap at which two parts of the pair count as touching.
  double slack_for(const ShapePair& shapes) const;
  void start_from_target();
  /// Adds all pairs of parts that touch at the hit.
  void add_parts(const GenericShape& target, const ShapePair& shapes);

  const GenericShape& mover_;
  GenericShape target_;
  const Impact& found_;
  Vec move_;
  /// The mover's offset at the hit.
  Vec place_;
  Vec point_, own_normal_;
  /// The parts of one target fit exactly. Separate targets round separately, and need more slack.
  bool has_neighbours_ = false;
  double between_targets_;
  FreeSector own_, sector_;
};

}  // namespace graze::core
