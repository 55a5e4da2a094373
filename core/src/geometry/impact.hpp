#pragma once

// Time of impact (TOI) of one translating shape or ray on one target of any kind. An `Impact` is
// cheap and orders the targets; hit.hpp completes it.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <type_traits>

#include "base/hints.hpp"
#include "base/work.hpp"
#include "geometry/pinch.hpp"

namespace graze::core {

/// The shape that stands for a mover in overlap tests. For a ray it is a rect of no size.
template <class Shape>
const Shape& body(const Shape& shape) {
  return shape;
}
inline Rect body(const Ray& ray) { return {ray.origin, ray.origin}; }

template <class Mover>
inline constexpr bool is_ray = std::is_same_v<Mover, Ray>;

/// Whether a mover can hit anything at all.
inline bool can_sweep(const Ray& ray, Vec2 delta) {
  return finite(ray.origin) && finite(delta) && !is_zero(to_double(delta));
}
template <class Shape>
bool can_sweep(const Shape& shape, Vec2 delta) {
  return can_move(shape) && finite(delta);
}

enum class Timing : std::uint8_t {
  at_start,
  mid_move,
  /// A thin part enters a seam, where it touches parts on both sides.
  pinched,
  /// The exact path is clear, but rounding puts its end inside the target.
  at_end,
};

/// In a pinch only the thin part has an index; the other index is `no_part`.
inline constexpr std::size_t no_part = SIZE_MAX;

struct Impact {
  Entry entry;
  Timing timing;
  /// The parts that meet.
  std::size_t own_part, other_part;
  /// The time by which the mover must stop early, before `safe_travel` shortens the move further.
  double shortfall = 0;
  /// Positive only if the normal separates the two whole shapes until the hit. It is then the doubt
  /// about a gap along the normal, and `point` is where they meet.
  double axis_doubt = 0;
  Vec point{};

  float t() const { return lesser(static_cast<float>(entry.t), tolerance::last_time); }
  double safe_t() const { return entry.t - shortfall; }
};

/// A ray or a shape with its type erased, for the casts in convex/.
struct GenericMover {
  template <class Mover>
  GenericMover(const Mover& mover) : body(core::body(mover)), is_ray(core::is_ray<Mover>) {}

  GenericShape body;
  bool is_ray;
};

std::optional<Impact> generic_impact(const GenericMover& a, Vec2 delta, const GenericShape& b);

/// An impact with the lowest indices of two parts that overlap; 0 if either shape is generic.
/// Requires that the shapes overlap.
template <class A, class B>
Impact first_overlapping_parts(const A& a, const B& b, double t, Timing timing) {
  std::size_t i = 0;
  std::size_t j = 0;
  if constexpr (is_compound<A> && !any_generic<B>) {
    while (!overlap(part(a, i), b)) ++i;
  }
  if constexpr (is_compound<B> && !any_generic<A>) {
    while (!overlap(part(a, i), part(b, j))) ++j;
  }
  return {{t, {}}, timing, i, j};
}

// A lower bound on the time at which the mover enters any box inside `group`.

template <class Mover>
double earliest_entry(const Mover& a, Vec move, const Rect& group) {
  const MaybeEntry found = entry(a, move, group);
  return found.value_or(Entry{forever, {}}).t;
}

inline double earliest_entry(const Circle& a, Vec move, const Rect& group) {
  const SlabSpan square(to_double(a), move, to_double(group));
  return square.happens_before(1) ? greater(square.enter, 0.0) : forever;
}

/// The earliest entry of any part of `a` into any part of `b`. Ties go to a ray that starts inside,
/// then to the lowest indices.
template <class Mover, class Target>
std::optional<Impact> first_entry(const Mover& a, Vec2 delta, const Target& b) {
  std::optional<Impact> best;
  std::uint64_t steps = 0;
  for (std::size_t i = 0, parts = part_count(a); i < parts; ++i) {
    const auto own = part(a, i);
    const auto consider = [&](std::size_t j, const auto& other) {
      const MaybeEntry found = entry(own, to_double(delta), other);
      if (!found) return;
      Impact next{*found, Timing::mid_move, i, j};
      if constexpr (is_ray<Mover>) {
        if (holds(other, a.origin)) next = {{0, {}}, Timing::at_start, i, j};
      }
      if (!best || std::tie(next.entry.t, next.timing, i, j) <
                       std::tie(best->entry.t, best->timing, best->own_part, best->other_part)) {
        best = next;
      }
    };
    if constexpr (is_compound<Target>) {
      const Rect reach = padded(body(own)).swept(delta);
      if (!overlap(reach, culling_box(b))) continue;
      const auto in_time = [&](const Rect& group) {
        ++steps;
        return overlap(reach, group) &&
               earliest_entry(own, to_double(delta), group) <= (best ? best->entry.t : 1);
      };
      any_part(b, in_time, [&](std::uint32_t j, const Rect& other) {
        ++steps;
        if (overlap(reach, other)) consider(j, other);
        return false;
      });
    } else {
      consider(0, b);
    }
  }
  if constexpr (is_compound<Target>) work.steps += steps;
  return best;
}

/// The impact of a thin mover in a pinch. The shortfall covers the rounding of its position.
inline Impact pinch_impact(const ThinPath& path, double t, std::size_t own_part,
                           std::size_t other_part) {
  const Vec speed{std::abs(path.move.x), std::abs(path.move.y)};
  const Vec size = Vec{std::abs(path.from.x), std::abs(path.from.y)} + speed * t;
  return {{t, -path.move},
          Timing::pinched,
          own_part,
          other_part,
          dot(size, speed) * double{tolerance::edge} / dot(speed, speed)};
}

/// Replaces `first` by an earlier pinch of a thin shape's parts among the boxes of a proxy.
template <class Shape>
void try_seams(const Shape& thin, Vec move, const PlacedProxy& boxes, bool thin_is_mover,
               std::optional<Impact>& first) {
  for_each_thin_path(thin, move, [&](const ThinPath& path) {
    const double until = first ? first->entry.t : 1;
    if (path.touched_parts(boxes, until) < 2) return;
    const auto found =
        first_pinch(path, until, [&](double /*begin*/, double /*end*/, TargetVisit visit) {
          visit(0, GenericShape(boxes));
        });
    if (!found) return;
    first = pinch_impact(path, found->t, thin_is_mover ? path.part : no_part,
                         thin_is_mover ? no_part : path.part);
  });
}

template <class Mover, class Target>
std::optional<Impact> first_entry_or_pinch(const Mover& a, Vec2 delta, const Target& b) {
  std::optional<Impact> first = first_entry(a, delta, b);
  if (is_zero(to_double(delta))) return first;
  if constexpr (is_compound<Target>) try_seams(a, to_double(delta), b, true, first);
  if constexpr (is_compound<Target> && is_ray<Mover>) {
    // On a seam the box that holds the origin may be the one that the ray leaves.
    if (first && first->entry.t == 0 && holds(b, a.origin) && first->other_part != no_part)
      first->timing = Timing::at_start;
  }
  if constexpr (is_compound<Mover>) try_seams(b, -to_double(delta), a, false, first);
  return first;
}

/// Whether this pairing treats a circle that `is_point` as a rect of no size.
template <class Mover, class Target>
inline constexpr bool may_be_point = std::is_same_v<Mover, Circle> &&
                                     (std::is_same_v<Target, Rect> || is_compound<Target>);

/// Whether a mover is inside a target. Unlike `overlap`, it lets a point be inside a rect.
template <class Mover, class Target>
GRAZE_ALWAYS_INLINE bool is_inside(const Mover& a, const Target& b) {
  if constexpr (may_be_point<Mover, Target>) {
    if (is_point(a)) return overlap(as_point(a), b);
  } else if constexpr (any_generic<Mover> && !any_generic<Target>) {
    if (const auto* circle = a.template get_if<Circle>()) return is_inside(*circle, b);
  }
  return overlap(a, b);
}

/// Requires `can_sweep(a, delta)`.
template <class Mover, class Target>
std::optional<Impact> impact(const Mover& a, Vec2 delta, const Target& b) {
  if constexpr (any_generic<Mover, Target>) {
    return generic_impact(a, delta, as_generic(b));
  } else if constexpr (is_ray<Mover>) {
    return first_entry_or_pinch(a, delta, b);
  } else {
    if constexpr (may_be_point<Mover, Target>) {
      if (is_point(a)) return impact(as_point(a), delta, b);
    }
    if (overlap(a, b)) return first_overlapping_parts(a, b, 0, Timing::at_start);
    if (const auto found = first_entry_or_pinch(a, delta, b)) return found;
    const Mover end = moved(a, delta);
    if (overlap(end, b)) return first_overlapping_parts(end, b, 1, Timing::at_end);
    return std::nullopt;
  }
}

}  // namespace graze::core
