#pragma once

// The rules for a pair with a `Figure` in it. They are defined in convex/, once for all pairings.

#include <graze/contact.hpp>

#include "base/callbacks.hpp"
#include "narrow/graze.hpp"
#include "shapes/figure.hpp"

namespace graze::core {

bool figures_overlap(const Figure& a, const Figure& b);
bool holds(const Figure& figure, Vec2 point);
/// The point is finite.
double distance_to(const Figure& figure, Vec2 point);

/// For shapes that overlap.
Contact figure_way_out(const Figure& a, const Figure& b);
Vec2 point_in_both(const Figure& a, const Figure& b);

/// Calls `visit(graze)` for the parts that the line meets, until it returns true. Coordinates along
/// the line are distances from `from`.
bool any_graze(const Figure& figure, Vec2 from, Vec2 to, FunctionRef<bool(const Graze&)> visit);

/// Whether the pair follows the float rules for circles: it has one, and nothing that turns.
inline bool is_round_pair(const Figure& a, const Figure& b) {
  return !a.turns() && !b.turns() && (a.as<Circle>() != nullptr || b.as<Circle>() != nullptr);
}

/// Calls `body` with the two of a round pair as their own types.
template <class Body>
auto with_round_pair(const Figure& a, const Figure& b, Body body) {
  if (const auto* circle = a.as<Circle>()) {
    if (const auto* rect = b.as<Rect>()) return body(*circle, *rect);
    if (const auto* placed = b.as<PlacedProxy>()) return body(*circle, *placed);
    return body(*circle, *b.as<Circle>());
  }
  if (const auto* rect = a.as<Rect>()) return body(*rect, *b.as<Circle>());
  return body(*a.as<PlacedProxy>(), *b.as<Circle>());
}

}  // namespace graze::core
