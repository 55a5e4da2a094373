#pragma once

// The midphase: finds the close pairs of parts of two shapes by a simultaneous descent of their
// BVHs. Nodes are compared by SAT along both shapes' axes, as in an OBB tree.

#include <cstddef>
#include <optional>

#include "base/callbacks.hpp"
#include "geometry/convex/local_shape.hpp"
#include "geometry/convex/minkowski_difference.hpp"

namespace graze::core {

/// Returns true to end a search.
using PairVisit = FunctionRef<bool(std::size_t part_a, std::size_t part_b)>;

struct PartsSeparation {
  std::size_t part_a, part_b;
  Separation gap;
};

struct ShapePair {
  ShapePair(const GenericShape& first, const GenericShape& second);
  /// `a` is a segment or a point, relative to the origin of `solid`.
  ShapePair(Vec from, Vec to, const LocalShape& solid);

  bool is_valid() const { return a.size != 0 && b.size != 0; }
  bool is_compound() const { return a.size > 1 || b.size > 1; }
  MinkowskiDifference difference(std::size_t i, std::size_t j) const {
    return {a.part(i), b.part(j), frame};
  }

  // These visit at least the pairs within a limit, closest first as a rule, and return whether a
  // visit ended the search. A visit may lower the limit.

  /// `limit` is a gap, with `a` moved by `at`.
  bool any_near(Vec at, const double& limit, PairVisit visit) const;
  /// `limit` is a time of impact, with `a` moving by `move`.
  bool any_along(Vec move, const double& limit, PairVisit visit) const;

  /// The pair with the least gap that may be within `limit`, or the deepest of the first few that
  /// overlap.
  std::optional<PartsSeparation> closest(Vec at, double limit) const;

  LocalShape a, b;
  Frame frame;
};

}  // namespace graze::core
