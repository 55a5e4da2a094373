#pragma once

// The time of impact of one mover on one target of any kind. It is cheap, and decides which target
// comes first.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <type_traits>

#include "base/work.hpp"
#include "narrow/entry.hpp"

namespace graze::core {

/// The shape whose overlaps a mover has to stay clear of.
template <class Shape>
const Shape& body(const Shape& shape) {
  return shape;
}
inline Rect body(const Ray& ray) { return {ray.origin, ray.origin}; }

template <class Mover>
inline constexpr bool is_ray = std::is_same_v<Mover, Ray>;

/// Whether a mover can hit anything at all.
inline bool can_sweep(const Ray& ray, Vec2 delta) {
  return finite(ray.origin) && finite(delta) && !is_zero(wide(delta));
}
template <class Shape>
bool can_sweep(const Shape& shape, Vec2 delta) {
  return can_move(shape) && finite(delta);
}

enum class Timing : std::uint8_t {
  at_start,
  on_the_way,
  /// The exact path is clear, but rounding puts its end inside the target.
  at_end,
};

struct Impact {
  Entry entry;
  Timing timing;
  /// The parts that meet.
  std::size_t own_part, other_part;
  /// How much earlier the mover has to stop, apart from what the overlap test asks for.
  double shortfall = 0;

  float t() const { return lesser(static_cast<float>(entry.t), tolerance::last_time); }
  double safe_t() const { return entry.t - shortfall; }
};

/// The mover of a pair with a `Figure` in it.
struct FigureMover {
  template <class Mover>
  FigureMover(const Mover& mover) : body(core::body(mover)), is_ray(core::is_ray<Mover>) {}

  Figure body;
  bool is_ray;
};

std::optional<Impact> figure_impact(const FigureMover& a, Vec2 delta, const Figure& b);

/// The lowest numbers, of shapes that overlap. A pair with a figure has no use for them.
template <class A, class B>
Impact first_overlapping_parts(const A& a, const B& b, double t, Timing timing) {
  std::size_t i = 0;
  std::size_t j = 0;
  if constexpr (is_compound<A> && !any_figure<B>) {
    while (!overlap(part(a, i), b)) ++i;
  }
  if constexpr (is_compound<B> && !any_figure<A>) {
    while (!overlap(part(a, i), part(b, j))) ++j;
  }
  return {{t, {}}, timing, i, j};
}

// No later than the mover enters anything inside `group`, from outside or from within.

template <class Mover>
double earliest_entry(const Mover& a, Vec move, const Rect& group) {
  const MaybeEntry found = entry(a, move, group);
  return found.value_or(Entry{forever, {}}).t;
}

inline double earliest_entry(const Circle& a, Vec move, const Rect& group) {
  const SlabSpan square(wide(a), move, wide(group));
  return square.happens_before(1) ? greater(square.enter, 0.0) : forever;
}

/// Keeps the earliest entry of any part into any part. A ray's start inside comes first, and ties
/// go to the lowest numbers.
template <class Mover, class Target>
std::optional<Impact> first_entry(const Mover& a, Vec2 delta, const Target& b) {
  std::optional<Impact> best;
  std::uint64_t steps = 0;
  for (std::size_t i = 0, parts = part_count(a); i < parts; ++i) {
    const auto own = part(a, i);
    const auto consider = [&](std::size_t j, const auto& other) {
      const MaybeEntry found = entry(own, wide(delta), other);
      if (!found) return;
      Impact next{*found, Timing::on_the_way, i, j};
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
               earliest_entry(own, wide(delta), group) <= (best ? best->entry.t : 1);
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

/// The mover passes `can_sweep`.
template <class Mover, class Target>
std::optional<Impact> impact(const Mover& a, Vec2 delta, const Target& b) {
  if constexpr (any_figure<Mover, Target>) {
    return figure_impact(a, delta, Figure(b));
  } else if constexpr (is_ray<Mover>) {
    return first_entry(a, delta, b);
  } else {
    if (overlap(a, b)) return first_overlapping_parts(a, b, 0, Timing::at_start);
    if (const auto found = first_entry(a, delta, b)) return found;
    const Mover end = moved(a, delta);
    if (overlap(end, b)) return first_overlapping_parts(end, b, 1, Timing::at_end);
    return std::nullopt;
  }
}

}  // namespace graze::core
