#pragma once

// The minimum translation vector (MTV). For proxies, `a` marches along each of a few directions,
// past the parts it overlaps, until the float overlap test passes. The shortest march wins.

#include <graze/contact.hpp>
#include <optional>
#include <type_traits>
#include <utility>

#include "base/work.hpp"
#include "geometry/nudge.hpp"
#include "geometry/overlap.hpp"
#include "geometry/time_span.hpp"

namespace graze::core {

// How far `a` must go along the unit `direction` to leave `b`.

inline double exit_distance(const Rect& a, Vec direction, const Rect& b) {
  return SlabSpan(to_double(a), direction, to_double(b)).leave;
}

inline double exit_distance(const Circle& a, Vec direction, const Rect& b) {
  const double square = SlabSpan(to_double(a), direction, to_double(b)).leave;
  if (!is_finite(square)) return square;
  const Vec there = to_double(a.center) + direction * square;
  const Vec corner = clamp(there, to_double(b));
  if (corner.x == there.x || corner.y == there.y) return square;
  return inside_disc(to_double(a.center) - corner, direction, double{a.radius}).leave;
}

inline double exit_distance(const Rect& a, Vec direction, const Circle& b) {
  return exit_distance(b, -direction, a);
}

/// Finds the parts of `b` that `a` still overlaps, at successive places along one direction.
template <class A, class B>
class Exits {
 public:
  Exits(const A& a, const B& b, Vec direction) : a_(a), b_(b), direction_(direction) {}

  /// The distance that takes `a` out of parts it overlaps after `move`; none if `a` is clear. Any
  /// exit beyond `move` is progress, so a large compound stops at the first group with one. Rear
  /// groups go first: they overlap longest, so their part is worth retrying as `witness_`.
  std::optional<double> after(const Push& move) {
    const A there = moved(a_, move.push());
    std::optional<double> furthest;
    const auto progresses = [&](PartList parts) {
      for (const std::uint32_t i : parts) {
        for_each_overlapped(part(there, i), [&](const auto& other) {
          furthest = greater(exit_distance(part(a_, i), direction_, other), furthest.value_or(0));
          witness_ = i;
          return false;
        });
      }
      return furthest.value_or(0) > move.length();
    };
    const auto reaches_b = [&](const Rect& group) {
      return for_each_overlapped(group, [](const auto& /*other*/) { return true; });
    };
    const std::uint32_t again = witness_;
    if (part_count(a_) <= simd::max_lanes || !progresses({&again, 1})) {
      any_group(there, reaches_b, progresses, direction_.x + direction_.y < 0);
    }
    work.steps += std::exchange(steps_, 0);
    return furthest;
  }

 private:
  /// Stops once `visit(part of b)` returns true, and returns whether it did.
  template <class Simple, class Visit>
  bool for_each_overlapped(const Simple& own, const Visit& visit) {
    const auto overlapped = [&](const auto& other) {
      ++steps_;
      return overlap(own, other);
    };
    if (is_compound<B> && !overlapped(culling_box(b_))) return false;
    return any_part(b_, overlapped, [&](std::uint32_t /*j*/, const auto& other) {
      return overlapped(other) && visit(other);
    });
  }

  const A& a_;
  const B& b_;
  Vec direction_;
  std::uint32_t witness_ = 0;
  std::uint64_t steps_ = 0;
};

/// Marches `a` out of all parts along one direction. Fails beyond the distance `give_up`.
template <class A, class B>
std::optional<Contact> march(const A& a, const B& b, Vec direction, double give_up) {
  Push move(a, {direction, 0});
  Exits exits(a, b, direction);
  while (move.length() <= give_up) {
    const std::optional<double> exit = exits.after(move);
    if (!exit || move.length() == forever) return move.contact();
    if (*exit > move.length()) {
      move = Push(a, {direction, *exit});
    } else {
      move.grow();
    }
  }
  return std::nullopt;
}

/// The net direction of up to `rounds` pushes, each out of the deepest box. In a concave corner
/// this finds the diagonal, which no single box suggests.
template <class A, class B>
Vec escape_direction(const A& a, const B& b, int rounds) {
  Vec total{0, 0};
  for (int round = 0; round < rounds; ++round) {
    Penetration deepest{{0, 0}, 0};
    const A there = moved(a, to_float(total));
    for (std::size_t i = 0; i < part_count(a); ++i) {
      for (std::size_t j = 0; j < part_count(b); ++j) {
        if (!overlap(part(there, i), part(b, j))) continue;
        const Penetration found = penetration(part(there, i), part(b, j));
        if (found.depth > deepest.depth && found.depth < forever) deepest = found;
      }
    }
    if (deepest.depth == 0) break;
    total = total + deepest.normal * deepest.depth;
  }
  return unit(total);
}

/// Requires that the shapes overlap.
template <class A, class B>
Contact overlap_contact(const A& a, const B& b) {
  if constexpr (!is_compound<A> && !is_compound<B>) {
    Push move(a, penetration(a, b));
    while (overlap(moved(a, move.push()), b) && move.length() < forever) move.grow();
    return move.contact();
  } else {
    std::optional<Contact> best;
    const auto attempt = [&](Vec direction) {
      const auto found = march(a, b, direction, best ? double{best->depth} : forever);
      if (found && (!best || found->depth < best->depth)) best = found;
    };
    for (const Vec direction : axis_directions) attempt(direction);
    if constexpr (std::is_same_v<A, Circle> || std::is_same_v<B, Circle>) {
      attempt(escape_direction(a, b, 1));
      attempt(escape_direction(a, b, 6));
    }
    return *best;
  }
}

template <class A, class B>
std::optional<Contact> contact_of(const A& a, const B& b) {
  if constexpr (any_generic<A, B>) {
    return generic_contact(as_generic(a), as_generic(b));
  } else {
    return overlap(a, b) ? std::optional(overlap_contact(a, b)) : std::nullopt;
  }
}

}  // namespace graze::core
