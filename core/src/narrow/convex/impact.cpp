#include <array>
#include <utility>

#include "narrow/convex/common_point.hpp"
#include "narrow/convex/overlap.hpp"
#include "narrow/convex/seams.hpp"
#include "narrow/hit.hpp"

namespace graze::core {

namespace {

/// Stands for the part of a hit in a seam, which is on the thin part alone.
constexpr std::size_t no_part = SIZE_MAX;

class FirstMeeting {
 public:
  FirstMeeting(const Couple& couple, Vec move) : couple_(couple), move_(move) {}

  std::optional<Impact> find() {
    if (is_zero(move_)) return std::nullopt;
    couple_.any_on_way(move_, limit_, [this](std::size_t i, std::size_t j) {
      const Convex a = couple_.a.part(i);
      const Convex b = couple_.b.part(j);
      const Difference pair(a, b, couple_.frame);
      if (const std::optional<Meeting> found = pair.entry(move_)) {
        consider(*found, pair, i, j);
      } else if (pair.has_thin_part) {
        if (std::exchange(last_a_, i) != i)
          try_seams(a, -couple_.frame.offset, 1, couple_.b, {i, no_part});
        if (std::exchange(last_b_, j) != j)
          try_seams(b, couple_.frame.offset, -1, couple_.a, {no_part, j});
      }
      return false;
    });
    return best_;
  }

  /// How thick the way through the two parts of the impact is.
  double width() const { return width_; }

 private:
  void keep(const Impact& impact, double width) {
    if (best_ && !(impact.entry.t < limit_)) return;
    best_ = impact;
    limit_ = impact.entry.t;
    width_ = width;
  }

  void consider(const Meeting& found, const Difference& pair, std::size_t i, std::size_t j) {
    if (best_ && !(found.t < limit_)) return;
    Vec normal = found.normal;
    if (found.corner && couple_.is_compound() && is_covered((*found.corner)[0], found.t)) {
      normal = (*found.corner)[1].normal;
      if (!(dot(normal, move_) < 0)) normal = unit(-move_);
    }
    keep({{found.t, normal}, Timing::on_the_way, i, j}, pair.width(normal));
  }

  /// Whether another part lies against a face, just beside the corner that was hit.
  bool is_covered(const Meeting::Choice& face, double t) const {
    const double step = tolerance::corner_width * couple_.frame.noise_at(move_ * t);
    return overlap_at(couple_,
                      move_ * t + (face.along * tolerance::corner_width + face.normal) * step);
  }

  /// A thin part that moves along itself enters no part of a seam, so its front end is followed.
  void try_seams(const Convex& part, Vec shift, double sign, const Side& solid,
                 std::array<std::size_t, 2> parts) {
    const Vec move = move_ * sign;
    if (!part.is_thin() || solid.size < 2) return;
    if (part.size == 2 && std::abs(cross(unit(part[0].edge), unit(move))) > tolerance::touching)
      return;
    const Vec front = part[part.size == 2 && dot(part[0].edge, move) > 0 ? 1 : 0].point + shift;
    if (const std::optional<Pinched> found = first_pinch(solid, front, front + move)) {
      keep({{found->t, found->normal * sign}, Timing::on_the_way, parts[0], parts[1]}, 0);
    }
  }

  const Couple& couple_;
  Vec move_;
  std::optional<Impact> best_;
  double limit_ = 1;
  double width_ = 0;
  std::size_t last_a_ = no_part, last_b_ = no_part;
};

/// Calls `body(mover, target)` for a round pair.
template <class Body>
auto with_round_mover(const FigureMover& a, const Figure& b, Body body) {
  if (a.is_ray) return body(Ray{a.body.get_if<Rect>()->min}, *b.get_if<Circle>());
  return with_round_pair(a.body, b, body);
}

Vec point_on_way(const Couple& couple, Vec at, const Impact& found) {
  const Vec normal = found.entry.normal;
  if (found.own_part != no_part && found.other_part != no_part) {
    return touching_point(couple, found.own_part, found.other_part, at, normal);
  }
  const bool own = found.own_part != no_part;
  const Convex thin = own ? couple.a.part(found.own_part) : couple.b.part(found.other_part);
  const std::size_t end = thin.size == 2 && (dot(thin[0].edge, normal) < 0) == own ? 1 : 0;
  return thin[end].point + (own ? couple.a.origin + at : couple.b.origin);
}

}  // namespace

std::optional<Impact> figure_impact(const FigureMover& a, Vec2 delta, const Figure& b) {
  if (is_round_pair(a.body, b)) {
    return with_round_mover(a, b,
                            [&](const auto& p, const auto& q) { return impact(p, delta, q); });
  }
  const Rect box = culling_box(b);
  if (!overlap(padded(a.body).swept(delta), box)) return std::nullopt;
  const Couple couple(a.body, b);
  if (overlap(culling_box(a.body), box) && overlap_at(couple, {0, 0})) {
    return Impact{{0, {}}, Timing::at_start, 0, 0};
  }
  FirstMeeting first(couple, wide(delta));
  if (std::optional<Impact> found = first.find()) {
    // Rounding could carry the mover right through parts that are thinner than it.
    const Vec normal = found->entry.normal;
    const Vec2 place = anchor(a.body, normal);
    const Vec size =
        along(normal, {std::abs(double{place.x}) + std::abs(double{delta.x} * found->entry.t),
                       std::abs(double{place.y}) + std::abs(double{delta.y} * found->entry.t)});
    const double rounding =
        (std::abs(size.x) + std::abs(size.y)) * double{tolerance::edge} +
        tolerance::corner_width * couple.frame.noise_at(wide(delta) * found->entry.t);
    if (first.width() <= rounding) found->shortfall = rounding / -dot(normal, wide(delta));
    return found;
  }
  if (!a.is_ray && figures_overlap(moved(a.body, delta), b))
    return Impact{{1, {}}, Timing::at_end, 0, 0};
  return std::nullopt;
}

Surface figure_surface(const FigureMover& a, Vec2 delta, const Figure& b, const Impact& found) {
  if (is_round_pair(a.body, b)) {
    return with_round_mover(a, b, [&](const auto& p, const auto& q) {
      // A search does not note the parts of a figure that starts inside.
      return surface_of(p, delta, q, impact(p, delta, q).value_or(found));
    });
  }
  if (found.timing == Timing::on_the_way) {
    return {found.entry.normal, point_on_way({a.body, b}, wide(delta) * found.entry.t, found)};
  }
  const Figure there = found.timing == Timing::at_start ? a.body : moved(a.body, delta);
  return {wide(figure_way_out(there, b).normal), wide(point_in_both(there, b))};
}

}  // namespace graze::core
