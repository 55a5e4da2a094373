#include "narrow/convex/overlap.hpp"

#include <utility>

#include "narrow/convex/seams.hpp"
#include "narrow/distance.hpp"
#include "narrow/overlap.hpp"

namespace graze::core {

namespace {

/// Whether a thin part, which `shift` takes to where `solid` is measured, lies in its seams.
bool is_trapped(const Convex& thin, Vec shift, const Side& solid) {
  if (thin.size == 1) return is_buried(solid, thin[0].point + shift);
  return first_pinch(solid, thin[0].point + shift, thin[1].point + shift).has_value();
}

bool share_a_crossed_joint(const Couple& couple, const Convex& a, const Convex& b, Vec shift) {
  for (std::size_t i = 0; i < a.size; ++i) {
    for (std::size_t j = 0; j < b.size; ++j) {
      if (length(a[i].point + shift - b[j].point) <= couple.frame.noise_at({0, 0}) &&
          cross_in_joint(couple.a, a[i].point, couple.b, b[j].point))
        return true;
    }
  }
  return false;
}

}  // namespace

bool overlap_at(const Couple& couple, Vec at) {
  const Vec shift = at - couple.frame.offset;
  // A long segment touches many parts, and one look at it is enough.
  std::size_t last_a = SIZE_MAX;
  std::size_t last_b = SIZE_MAX;
  return couple.any_near(at, 0, [&](std::size_t i, std::size_t j) {
    const Convex a = couple.a.part(i);
    const Convex b = couple.b.part(j);
    GapFinder finder(couple.frame, at);
    for_each_face(a, b, couple.frame, [&](const Face& face) { finder.add(face); });
    const Gap gap = finder.finish(a.radius + b.radius);
    if (gap.is_overlap() || gap.is_apart()) return gap.is_overlap();

    const bool a_in_seam = a.is_thin() && couple.b.size > 1;
    const bool b_in_seam = b.is_thin() && couple.a.size > 1;
    return (a_in_seam && std::exchange(last_a, i) != i && is_trapped(a, shift, couple.b)) ||
           (b_in_seam && std::exchange(last_b, j) != j && is_trapped(b, -shift, couple.a)) ||
           (a_in_seam && b_in_seam && share_a_crossed_joint(couple, a, b, shift));
  });
}

bool figures_overlap(const Figure& a, const Figure& b) {
  if (!overlap(culling_box(a), culling_box(b))) return false;
  if (is_round_pair(a, b))
    return with_round_pair(a, b, [](const auto& p, const auto& q) { return overlap(p, q); });
  return overlap_at({a, b}, {0, 0});
}

bool holds(const Figure& figure, Vec2 point) {
  if (const auto* circle = figure.get_if<Circle>()) return holds(*circle, point);
  return figures_overlap(Figure(Rect{point, point}), figure);
}

double distance_to(const Figure& figure, Vec2 point) {
  if (const auto* circle = figure.get_if<Circle>()) return distance_to(*circle, point);
  const auto found = Couple(Figure(Rect{point, point}), figure).closest({0, 0}, forever);
  return !found ? forever : found->gap.is_apart() ? found->gap.size : 0;
}

bool any_graze(const Figure& figure, Vec2 from, Vec2 to, FunctionRef<bool(const Graze&)> visit) {
  const Side solid(figure, {0, 0});
  return any_graze(solid, wide(from) - solid.origin, wide(to) - solid.origin,
                   [&](const Graze& found, std::size_t /*part*/) { return visit(found); });
}

}  // namespace graze::core
