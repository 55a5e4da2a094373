#include "geometry/convex/overlap.hpp"

#include <utility>

#include "geometry/convex/convex_pair.hpp"
#include "geometry/convex/seams.hpp"
#include "geometry/distance.hpp"
#include "geometry/overlap.hpp"
#include "geometry/pinch.hpp"

namespace graze::core {

namespace {

/// Whether a thin part lies in a seam of `solid`. `shift` takes the part to `solid`'s coordinates.
bool is_trapped(const Convex& thin, Vec shift, const LocalShape& solid) {
  if (thin.size == 1) return is_buried(solid, thin[0].point + shift);
  const Vec from = thin[0].point + shift;
  const Vec move = thin[1].point + shift - from;
  return !is_zero(move) && SeamTest(solid, from, move).first_pinch().has_value();
}

bool share_a_crossed_joint(const ShapePair& shapes, const Convex& a, const Convex& b, Vec shift) {
  for (std::size_t i = 0; i < a.size; ++i) {
    for (std::size_t j = 0; j < b.size; ++j) {
      if (length(a[i].point + shift - b[j].point) <= shapes.frame.noise_at({0, 0}) &&
          cross_in_joint(shapes.a, a[i].point, shapes.b, b[j].point))
        return true;
    }
  }
  return false;
}

/// Requires a shape other than a proxy.
simd::PosedShape posed_shape(const GenericShape& shape) {
  const auto* placed = shape.get_if<PlacedOutline>();
  const bool is_compound = placed != nullptr && data_of(placed->outline).part_count > 1;
  return {posed_part(shape, 0), is_compound ? &data_of(placed->outline) : nullptr};
}

GRAZE_NOINLINE bool close_overlap(const GenericShape& a, const GenericShape& b) {
  if (is_one_part(a) && is_one_part(b)) {
    const Verdict verdict = convex_separation(a, b).verdict;
    if (verdict != Verdict::undecided) return verdict == Verdict::overlapping;
  }
  return overlap(culling_box(a), culling_box(b)) && parts_overlap(a, b, {a, b});
}

}  // namespace

bool parts_overlap(const GenericShape& first, const GenericShape& second, const ShapePair& shapes) {
  const Vec shift = -shapes.frame.offset;
  // A long segment touches many parts, but needs only one seam test.
  std::size_t last_a = SIZE_MAX;
  std::size_t last_b = SIZE_MAX;
  return shapes.any_near({0, 0}, 0, [&](std::size_t i, std::size_t j) {
    if (shapes.is_compound()) {
      const Verdict verdict =
          convex_kernels().judge_parts(posed_part(first, i), posed_part(second, j));
      if (verdict != Verdict::undecided) return verdict == Verdict::overlapping;
    }
    const Convex a = shapes.a.part(i);
    const Convex b = shapes.b.part(j);
    SeparationFinder finder(shapes.frame, {0, 0});
    for_each_face(a, b, shapes.frame, [&](const Face& face) { finder.add(face); });
    const Separation gap = finder.finish(a.radius + b.radius);
    if (gap.is_overlap() || gap.is_apart()) return gap.is_overlap();

    const bool a_in_seam = a.is_thin() && shapes.b.size > 1;
    const bool b_in_seam = b.is_thin() && shapes.a.size > 1;
    return (a_in_seam && std::exchange(last_a, i) != i && is_trapped(a, shift, shapes.b)) ||
           (b_in_seam && std::exchange(last_b, j) != j && is_trapped(b, -shift, shapes.a)) ||
           (a_in_seam && b_in_seam && share_a_crossed_joint(shapes, a, b, shift));
  });
}

bool generic_overlap(const GenericShape& a, const GenericShape& b) {
  if (is_round_pair(a, b))
    return with_round_pair(a, b, [](const auto& p, const auto& q) { return overlap(p, q); });
  if (a.get_if<PlacedProxy>() == nullptr && b.get_if<PlacedProxy>() == nullptr) {
    const Verdict verdict = convex_kernels().judge_shapes(posed_shape(a), posed_shape(b));
    if (verdict != Verdict::undecided) return verdict == Verdict::overlapping;
  }
  return close_overlap(a, b);
}

bool holds(const GenericShape& generic, Vec2 point) {
  if (const auto* circle = generic.get_if<Circle>()) return holds(*circle, point);
  return generic_overlap(GenericShape(Rect{point, point}), generic);
}

double distance_to(const GenericShape& generic, Vec2 point) {
  if (const auto* circle = generic.get_if<Circle>()) return distance_to(*circle, point);
  const auto found = ShapePair(GenericShape(Rect{point, point}), generic).closest({0, 0}, forever);
  if (!found) return forever;
  // Beside a vast shape, rounding hides a gap that its box still shows.
  return greater(found->gap.is_apart() ? found->gap.size : 0,
                 distance_to(padded(generic).box, point));
}

bool any_contact(const GenericShape& generic, Vec2 from, Vec2 to,
                 FunctionRef<bool(const LineContact&)> visit) {
  const LocalShape solid(generic, {0, 0});
  const Vec start = to_double(from) - solid.origin;
  const Vec move = to_double(to) - solid.origin - start;
  if (is_zero(move)) return false;
  const SeamTest line(solid, start, move, seam_rules(generic));
  if (line.is_cut()) return visit({LineContact::Kind::through, 0, 0});
  if (!ThinPath{to_double(from), move, 0}.reaches(culling_box(generic), 1)) return false;
  bool ended = false;
  line.for_each_touch(0, forever, [&](const LineContact& found) { ended = ended || visit(found); });
  return ended;
}

}  // namespace graze::core
