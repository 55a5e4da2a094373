// Shape casts as ray casts against the Minkowski difference of each pair of parts.

#include <array>
#include <utility>

#include "geometry/convex/common_point.hpp"
#include "geometry/convex/convex_pair.hpp"
#include "geometry/convex/overlap.hpp"
#include "geometry/convex/seams.hpp"
#include "geometry/hit.hpp"

namespace graze::core {

namespace {

class FirstCastHit {
 public:
  FirstCastHit(const GenericShape& a, const GenericShape& b, const ShapePair& shapes, Vec move)
      : a_(a), b_(b), shapes_(shapes), move_(move) {}

  std::optional<Impact> find() {
    if (is_zero(move_)) return std::nullopt;
    shapes_.any_along(move_, limit_, [this](std::size_t i, std::size_t j) {
      if (shapes_.is_compound() && try_in_lanes(i, j)) return false;
      const Convex a = shapes_.a.part(i);
      const Convex b = shapes_.b.part(j);
      const MinkowskiDifference pair(a, b, shapes_.frame);
      if (const std::optional<CastHit> found = pair.entry(move_)) {
        if (!best_ || found->t < limit_)
          keep({{found->t, found->normal}, Timing::mid_move, i, j}, pair.width(found->normal));
      } else if (pair.has_thin_part) {
        if (std::exchange(last_a_, i) != i)
          try_seams(a, -shapes_.frame.offset, move_, shapes_.b, b_, {i, no_part});
        if (std::exchange(last_b_, j) != j)
          try_seams(b, shapes_.frame.offset, -move_, shapes_.a, a_, {no_part, j});
      }
      return false;
    });
    return best_;
  }

  /// The width of the hit pair's Minkowski difference along the normal.
  double width() const { return width_; }

 private:
  /// Returns whether the fast path has settled a pair of parts.
  bool try_in_lanes(std::size_t i, std::size_t j) {
    const ConvexCast found = convex_cast(a_, i, to_float(move_), b_, j);
    if (found.kind == ConvexCast::Kind::hit)
      keep({{found.t, found.normal}, Timing::mid_move, i, j}, found.width);
    return found.kind == ConvexCast::Kind::hit || found.kind == ConvexCast::Kind::far;
  }

  void keep(const Impact& impact, double width) {
    if (best_ && !(impact.entry.t < limit_)) return;
    best_ = impact;
    limit_ = impact.entry.t;
    width_ = width;
  }

  /// Follows the front end of a thin part through the parts of the other shape.
  void try_seams(const Convex& part, Vec shift, Vec move, const LocalShape& solid,
                 const GenericShape& generic, std::array<std::size_t, 2> parts) {
    const std::optional<Vec> front = solid.size > 1 ? front_end(part, move) : std::nullopt;
    if (!front) return;
    if (const auto t = SeamTest(solid, *front + shift, move, seam_rules(generic)).first_pinch())
      keep({{*t, unit(-move_)}, Timing::pinched, parts[0], parts[1]}, 0);
  }

  const GenericShape& a_;
  const GenericShape& b_;
  const ShapePair& shapes_;
  Vec move_;
  std::optional<Impact> best_;
  double limit_ = 1;
  double width_ = 0;
  std::size_t last_a_ = no_part, last_b_ = no_part;
};

/// Calls `body(mover, target)` for a round pair.
template <class Body>
auto with_round_mover(const GenericMover& a, const GenericShape& b, Body body) {
  if (a.is_ray) return body(Ray{a.body.get_if<Rect>()->min}, *b.get_if<Circle>());
  return with_round_pair(a.body, b, body);
}

/// Stops short of parts so thin that rounding could carry the mover right through them.
void keep_short(const GenericShape& mover, Vec2 delta, double width, double noise, Impact& found) {
  const Vec normal = found.entry.normal;
  const Vec2 place = anchor(mover, normal);
  const Vec size =
      along(normal, {std::abs(double{place.x}) + std::abs(double{delta.x} * found.entry.t),
                     std::abs(double{place.y}) + std::abs(double{delta.y} * found.entry.t)});
  const double rounding = manhattan(size) * double{tolerance::edge} + noise;
  if (width <= rounding) found.shortfall = rounding / -dot(normal, to_double(delta));
}

/// The hit of a mover whose exact path is clear.
std::optional<Impact> impact_at_end(const GenericMover& a, Vec2 delta, const GenericShape& b) {
  if (a.is_ray || !generic_overlap(moved(a.body, delta), b)) return std::nullopt;
  return Impact{{1, {}}, Timing::at_end, 0, 0};
}

std::optional<Impact> reference_impact(const GenericMover& a, Vec2 delta, const GenericShape& b) {
  const Rect box = culling_box(b);
  if (!overlap(padded(a.body).swept(delta), box)) return std::nullopt;
  const ShapePair shapes(a.body, b);
  if (overlap(culling_box(a.body), box) && parts_overlap(a.body, b, shapes))
    return Impact{{0, {}}, Timing::at_start, 0, 0};
  FirstCastHit first(a.body, b, shapes, to_double(delta));
  std::optional<Impact> found = first.find();
  if (!found) return impact_at_end(a, delta, b);
  const double noise =
      tolerance::corner_width * shapes.frame.noise_at(to_double(delta) * found->entry.t);
  keep_short(a.body, delta, first.width(), noise, *found);
  return found;
}

}  // namespace

std::optional<Impact> generic_impact(const GenericMover& a, Vec2 delta, const GenericShape& b) {
  if (is_round_pair(a.body, b)) {
    return with_round_mover(a, b,
                            [&](const auto& p, const auto& q) { return impact(p, delta, q); });
  }
  if (!is_one_part(a.body) || !is_one_part(b)) return reference_impact(a, delta, b);
  const ConvexCast cast = convex_cast(a.body, 0, delta, b, 0);
  switch (cast.kind) {
    case ConvexCast::Kind::far:
      return std::nullopt;
    case ConvexCast::Kind::clear:
      return impact_at_end(a, delta, b);
    case ConvexCast::Kind::starts_inside:
      return Impact{{0, {}}, Timing::at_start, 0, 0};
    case ConvexCast::Kind::hit: {
      Impact found{{cast.t, cast.normal}, Timing::mid_move, 0, 0, 0, cast.doubt, cast.point};
      keep_short(a.body, delta, cast.width, cast.doubt, found);
      return found;
    }
    case ConvexCast::Kind::unproven:
      break;
  }
  return reference_impact(a, delta, b);
}

Surface pinch_surface(const GenericMover& a, Vec2 delta, const GenericShape& b,
                      const Impact& found) {
  const bool own = found.own_part != no_part;
  const LocalShape shape(own ? a.body : b, {0, 0});
  const Convex thin = shape.part(own ? found.own_part : found.other_part);
  const std::size_t end =
      thin.size == 2 && (dot(thin[0].edge, to_double(delta)) > 0) == own ? 1 : 0;
  return {unit(-to_double(delta)),
          thin[end].point + shape.origin + to_double(delta) * (own ? found.entry.t : 0)};
}

bool has_parts_near(const GenericShape& a, Vec place, const GenericShape& b, double reach) {
  const ShapePair shapes(a, b);
  int count = 0;
  return shapes.is_compound() &&
         shapes.any_near(place, reach + shapes.frame.turn_slack,
                         [&](std::size_t /*i*/, std::size_t /*j*/) { return ++count > 1; });
}

Surface generic_surface(const GenericMover& a, Vec2 delta, const GenericShape& b,
                        const Impact& found) {
  if (is_round_pair(a.body, b)) {
    return with_round_mover(a, b, [&](const auto& p, const auto& q) {
      // Cast again for the parts' indices, which a generic shape that starts inside leaves unset.
      return surface_of(p, delta, q, impact(p, delta, q).value_or(found));
    });
  }
  if (found.timing == Timing::mid_move) {
    const Vec normal = found.entry.normal;
    return {normal, touching_point({a.body, b}, found.own_part, found.other_part,
                                   to_double(delta) * found.entry.t, normal)};
  }
  const GenericShape there = found.timing == Timing::at_start ? a.body : moved(a.body, delta);
  return {to_double(generic_contact(there, b).value_or(Contact{}).normal),
          to_double(point_in_both(there, b))};
}

}  // namespace graze::core
