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
  return !a.turns() && !b.turns() &&
         (a.get_if<Circle>() != nullptr || b.get_if<Circle>() != nullptr);
}

/// Calls `body` with the two of a round pair as their own types.
template <class Body>
auto with_round_pair(const Figure& a, const Figure& b, Body body) {
  if (const auto* circle = a.get_if<Circle>()) {
    if (const auto* rect = b.get_if<Rect>()) return body(*circle, *rect);
    if (const auto* placed = b.get_if<PlacedProxy>()) return body(*circle, *placed);
    return body(*circle, *b.get_if<Circle>());
  }
  if (const auto* rect = a.get_if<Rect>()) return body(*rect, *b.get_if<Circle>());
  return body(*a.get_if<PlacedProxy>(), *b.get_if<Circle>());
}

}  // namespace graze::core
