#include "geometry/contact.hpp"

#include "geometry/convex/convex_pair.hpp"
#include "geometry/convex/depenetration.hpp"

namespace graze::core {

namespace {

Penetration convex_penetration(const ShapePair& shapes) {
  SeparationFinder finder(shapes.frame, {0, 0});
  for_each_face(shapes.a.whole(), shapes.b.whole(), shapes.frame,
                [&](const Face& face) { finder.add(face); });
  const Separation gap = finder.finish(shapes.a.radius + shapes.b.radius);
  return {gap.normal, -gap.size};
}

/// Lengthens the push until the axis separates the shapes.
template <class Shape>
Contact contact_along(const Shape& a, const GenericShape& b, const ConvexSeparation& found) {
  const auto [normal, gap] = found.axis;
  const auto gap_after = [&, normal = normal, gap = gap](const Push& move) {
    return gap + advance(a, moved(a, move.push()), normal);
  };
  // One of the first three lengths is nearly always enough. Trying them at once spares a branch
  // that would be mispredicted.
  const Push exact(a, {normal, -gap});
  std::array moves{exact, exact.grown(), exact.grown().grown()};
  const auto first = static_cast<std::size_t>(gap_after(moves[0]) < -found.within.doubt);
  const auto second = static_cast<std::size_t>(gap_after(moves[1]) < -found.within.doubt);
  for (Push& move = moves[first + (first & second)];; move.grow()) {
    const Verdict verdict = found.within.verdict(gap_after(move));
    if (verdict == Verdict::apart ||
        (verdict == Verdict::undecided && !generic_overlap(GenericShape(moved(a, move.push())), b)))
      return move.contact();
  }
}

/// Requires that the shapes overlap.
Contact reference_contact(const GenericShape& a, const GenericShape& b) {
  const ShapePair shapes(a, b);
  const auto is_blocked = [&](const GenericShape& there) { return generic_overlap(there, b); };
  if (!shapes.a.is_convex() || !shapes.b.is_convex()) {
    const auto search = [&](double clearance) {
      return shortest_translation(a, b, shapes, clearance);
    };
    return verified_contact(a, search, is_blocked);
  }
  Push move(a, convex_penetration(shapes));
  while (move.length() < forever && is_blocked(moved(a, move.push()))) move.grow();
  return move.contact();
}

}  // namespace

std::optional<Contact> generic_contact(const GenericShape& a, const GenericShape& b) {
  if (is_round_pair(a, b))
    return with_round_pair(a, b, [](const auto& p, const auto& q) { return contact_of(p, q); });
  if (is_one_part(a) && is_one_part(b)) {
    const ConvexSeparation found = convex_separation(a, b);
    if (found.verdict == Verdict::apart) return std::nullopt;
    if (found.verdict == Verdict::overlapping)
      return a.visit([&](const auto& own) { return contact_along(own, b, found); });
  }
  return generic_overlap(a, b) ? std::optional(reference_contact(a, b)) : std::nullopt;
}

}  // namespace graze::core
