#pragma once

// Two shapes of any kind, and the search for the pairs of their parts that matter. It goes down
// both trees at once, and compares their boxes along the axes of either shape.

#include <cstddef>
#include <optional>

#include "base/callbacks.hpp"
#include "narrow/convex/difference.hpp"
#include "narrow/convex/side.hpp"

namespace graze::core {

/// Returns true to end a search.
using PairVisit = FunctionRef<bool(std::size_t part_a, std::size_t part_b)>;

struct PartsGap {
  std::size_t part_a, part_b;
  Gap gap;
};

struct Couple {
  Couple(const Figure& first, const Figure& second);
  /// A segment or a point, measured as `solid` is, as `a`.
  Couple(Vec from, Vec to, const Side& solid);

  bool is_valid() const { return a.size != 0 && b.size != 0; }
  bool is_compound() const { return a.size > 1 || b.size > 1; }
  Difference difference(std::size_t i, std::size_t j) const {
    return {a.part(i), b.part(j), frame};
  }

  // These visit at least the pairs within a limit, closest first as a rule, and return whether a
  // visit ended the search. A visit may lower the limit.

  /// By their gap, with `a` moved by `at`.
  bool any_near(Vec at, const double& limit, PairVisit visit) const;
  /// By the time at which `a` gets there.
  bool any_on_way(Vec move, const double& limit, PairVisit visit) const;

  /// The pair with the least gap that may be within `limit`, or the deepest of the first few that
  /// overlap.
  std::optional<PartsGap> closest(Vec at, double limit) const;

  Side a, b;
  Frame frame;
};

}  // namespace graze::core
