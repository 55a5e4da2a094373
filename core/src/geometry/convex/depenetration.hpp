#pragma once

#include <graze/contact.hpp>
#include <optional>

#include "geometry/convex/shape_pair.hpp"

namespace graze::core {

/// The obstacles that a point must leave, as Minkowski differences.
struct ObstacleSet {
  using Visit = FunctionRef<bool(const MinkowskiDifference&)>;

  /// Visits the pairs of parts within a reach of a place, until a visit returns true. Of those that
  /// overlap there, it may leave out all but one.
  FunctionRef<void(Vec place, double reach, Visit visit)> near;
  /// Whether the move to a free place may be the answer.
  FunctionRef<bool(Vec place)> allows;
  Frame frame;
  /// Whether any obstacle has a radius.
  bool rounded;
};

/// A move shorter than `bound` that ends at least `clearance` from every obstacle. It is the
/// shortest, unless the shortest ends between two round corners or behind too many parts to try.
std::optional<Vec> shortest_translation(const ObstacleSet& obstacles, double clearance,
                                        double bound);

/// The move that takes `a` out of `b`, with no bound on its length. `shapes` is made from both.
Vec shortest_translation(const GenericShape& a, const GenericShape& b, const ShapePair& shapes,
                         double clearance);

/// Whether a pair with this gap keeps a place from being the answer.
inline bool is_obstacle(const MinkowskiDifference& pair, const Separation& gap, double clearance) {
  return gap.most < clearance / 2 || (pair.has_thin_part && !gap.is_apart());
}

/// Rounds `search(clearance)`, a shortest translation, to a push after which the shape is clear.
Contact verified_contact(const GenericShape& shape, FunctionRef<Vec(double clearance)> search,
                         FunctionRef<bool(const GenericShape& moved)> is_blocked);

}  // namespace graze::core
