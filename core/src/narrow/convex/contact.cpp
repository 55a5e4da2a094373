#include "narrow/contact.hpp"

#include "narrow/convex/escape.hpp"

namespace graze::core {

namespace {

Penetration convex_way_out(const Couple& couple) {
  GapFinder finder(couple.frame, {0, 0});
  for_each_face(couple.a.whole(), couple.b.whole(), couple.frame,
                [&](const Face& face) { finder.add(face); });
  const Gap gap = finder.finish(couple.a.radius + couple.b.radius);
  return {gap.normal, -gap.size};
}

}  // namespace

Contact figure_way_out(const Figure& a, const Figure& b) {
  if (is_round_pair(a, b))
    return with_round_pair(a, b, [](const auto& p, const auto& q) { return way_out(p, q); });
  const Couple couple(a, b);
  const bool convex = couple.a.is_convex() && couple.b.is_convex();
  // In a hollow a longer push may lead into another part. Then the search is run again, with room
  // for the rounding.
  constexpr int searches = 4;
  constexpr int nudges = 4;
  double clearance = 0;
  for (int search = 1;; ++search) {
    const Vec place = convex ? Vec{0, 0} : escape(couple, clearance);
    Push move(a, convex ? convex_way_out(couple) : Penetration{unit(place), length(place)});
    for (int nudge = 0; convex || search == searches || nudge < nudges; ++nudge, move.grow()) {
      if (!(move.length() < forever) || !figures_overlap(moved(a, move.push()), b))
        return move.contact();
    }
    const double size = length(wide(anchor(a, place))) + length(place);
    clearance =
        greater(4 * clearance, size * double{tolerance::edge} + double{tolerance::least_float});
  }
}

}  // namespace graze::core
