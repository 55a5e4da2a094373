#pragma once

// A point or a segment can lie in a shape and still only touch each of its parts. These find out
// whether it does. Points are measured as the `solid` is.

#include <optional>

#include "narrow/convex/couple.hpp"
#include "narrow/graze.hpp"

namespace graze::core {

/// Calls `visit(graze, part)` for the parts that the line meets between its ends, until it returns
/// true. Coordinates along the line are distances from `from`, which differs from `to`.
bool any_graze(const Side& solid, Vec from, Vec to,
               FunctionRef<bool(const Graze&, std::size_t)> visit);

struct Pinched {
  /// The share of the line before it.
  double t;
  Vec normal;
};

/// Where the line first runs along a seam, or passes between parts that touch.
std::optional<Pinched> first_pinch(const Side& solid, Vec from, Vec to);

/// Whether parts fill all directions around the point.
bool is_buried(const Side& solid, Vec point);

/// Whether two lines of segments cross in a joint of both, which each side has at its point.
bool cross_in_joint(const Side& a, Vec in_a, const Side& b, Vec in_b);

}  // namespace graze::core
