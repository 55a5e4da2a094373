#pragma once

// Turns an impact into a `Hit`. Only the winner among the targets gets this far.

#include <cstdint>
#include <graze/contact.hpp>
#include <graze/sweep.hpp>
#include <optional>

#include "narrow/impact.hpp"
#include "narrow/nudge.hpp"

namespace graze::core {

// A point that `a`, moved by `offset`, shares with `b`.

inline Vec meeting_point(const Rect& a, Vec offset, const Rect& b, Vec /*normal*/) {
  const auto middle = [](double low, double high) {
    const double halfway = (low + high) / 2;
    return is_finite(halfway) ? halfway : clamp(0.0, low, high);
  };
  const Vec low = clamp(wide(a.min) + offset, wide(b));
  const Vec high = clamp(wide(a.max) + offset, wide(b));
  return {middle(low.x, high.x), middle(low.y, high.y)};
}

inline Vec meeting_point(const Circle& a, Vec offset, const Rect& b, Vec /*normal*/) {
  return clamp(wide(a.center) + offset, wide(b));
}

inline Vec meeting_point(const Rect& a, Vec offset, const Circle& b, Vec /*normal*/) {
  return clamp(wide(b.center), {wide(a.min) + offset, wide(a.max) + offset});
}

inline Vec meeting_point(const Circle& a, Vec offset, const Circle& b, Vec normal) {
  const double apart = length(wide(a.center) + offset - wide(b.center));
  return wide(b.center) + normal * lesser(double{b.radius}, apart);
}

/// Puts the point exactly on the face that was hit.
inline Vec on_face(Vec point, Vec normal, const Rect& b) {
  if (normal.y == 0) point.x = double{normal.x > 0 ? b.max.x : b.min.x};
  if (normal.x == 0) point.y = double{normal.y > 0 ? b.max.y : b.min.y};
  return point;
}
inline Vec on_face(Vec point, Vec /*normal*/, const Circle& /*b*/) { return point; }

/// Where a mover meets its target, and the unit normal there.
struct Surface {
  Vec normal, point;
};

Surface figure_surface(const FigureMover& a, Vec2 delta, const Figure& b, const Impact& found);

template <class Mover, class Target>
Vec normal_of(const Mover& a, Vec2 delta, const Target& b, const Impact& found) {
  if constexpr (any_figure<Mover, Target>) {
    return figure_surface(a, delta, Figure(b), found).normal;
  } else {
    if (found.timing == Timing::on_the_way) return unit(found.entry.normal);
    const auto other = part(b, found.other_part);
    if (found.timing == Timing::at_end) {
      return penetration(part(moved(body(a), delta), found.own_part), other).normal;
    }
    if constexpr (is_compound<Mover> || (is_compound<Target> && !is_ray<Mover>)) {
      return wide(contact(a, b)->normal);
    } else {
      return penetration(part(body(a), found.own_part), other).normal;
    }
  }
}

template <class Mover, class Target>
Surface surface_of(const Mover& a, Vec2 delta, const Target& b, const Impact& found) {
  if constexpr (any_figure<Mover, Target>) {
    return figure_surface(a, delta, Figure(b), found);
  } else {
    const auto own = part(body(a), found.own_part);
    const auto other = part(b, found.other_part);
    const Vec normal = normal_of(a, delta, b, found);
    const Vec point = meeting_point(own, wide(delta) * found.entry.t, other, normal);
    return {normal, found.timing == Timing::on_the_way ? on_face(point, normal, other) : point};
  }
}

/// Sets everything but `travel`. It fills the hit in place because copying one whose fields have
/// just been written stalls the CPU.
template <class Mover, class Target>
void describe(const Mover& a, Vec2 delta, const Target& b, const Impact& found, std::uint32_t index,
              Hit& hit) {
  const Surface surface = surface_of(a, delta, b, found);
  hit.t = found.t();
  hit.normal = narrow(surface.normal);
  hit.point = narrow(surface.point);
  hit.index = index;
  hit.started_inside = found.timing == Timing::at_start;
}

/// The whole hit against one target. The mover passes `can_sweep`.
template <class Mover, class Target>
std::optional<Hit> hit_of(const Mover& mover, Vec2 delta, const Target& target,
                          std::uint32_t index) {
  const std::optional<Impact> found = impact(mover, delta, target);
  if (!found) return std::nullopt;
  Hit hit{};
  describe(mover, delta, target, *found, index, hit);
  hit.travel = safe_travel(body(mover), delta, found->safe_t(),
                           [&](const auto& there) { return overlap(there, target); });
  return hit;
}

}  // namespace graze::core
