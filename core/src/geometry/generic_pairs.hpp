#pragma once

// The narrow phase for pairs with a `GenericShape`, defined in convex/ once for all kinds.

#include <graze/contact.hpp>

#include "base/callbacks.hpp"
#include "geometry/line_contact.hpp"
#include "shapes/generic_shape.hpp"

namespace graze::core {

bool generic_overlap(const GenericShape& a, const GenericShape& b);
bool holds(const GenericShape& generic, Vec2 point);
/// The point is finite.
double distance_to(const GenericShape& generic, Vec2 point);

std::optional<Contact> generic_contact(const GenericShape& a, const GenericShape& b);
/// Requires that the shapes overlap.
Vec2 point_in_both(const GenericShape& a, const GenericShape& b);

/// Calls `visit(contact)` for each part that the line meets, until a call returns true. Coordinates
/// along the line are distances from `from`.
bool any_contact(const GenericShape& generic, Vec2 from, Vec2 to,
                 FunctionRef<bool(const LineContact&)> visit);

/// Whether the float formulas for circles apply: one shape is a circle, and neither can rotate.
inline bool is_round_pair(const GenericShape& a, const GenericShape& b) {
  return !a.turns() && !b.turns() &&
         (a.get_if<Circle>() != nullptr || b.get_if<Circle>() != nullptr);
}

/// Calls `body(a, b)` with the shapes' concrete types. Requires `is_round_pair(a, b)`.
template <class Body>
auto with_round_pair(const GenericShape& a, const GenericShape& b, Body body) {
  if (const auto* circle = a.get_if<Circle>()) {
    if (const auto* rect = b.get_if<Rect>()) return body(*circle, *rect);
    if (const auto* placed = b.get_if<PlacedProxy>()) return body(*circle, *placed);
    return body(*circle, *b.get_if<Circle>());
  }
  if (const auto* rect = a.get_if<Rect>()) return body(*rect, *b.get_if<Circle>());
  return body(*a.get_if<PlacedProxy>(), *b.get_if<Circle>());
}

}  // namespace graze::core
