#pragma once

// The order of hits as one number, and bounds on it for a ranked search.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "narrow/impact.hpp"
#include "queries/shape_tree.hpp"

namespace graze::core {

/// By `t`, then those that started inside. Since `t < 1`, its top bits are free.
inline std::uint32_t hit_key(float t, bool started_inside) {
  return 2 * bit_copy<std::uint32_t>(t) + (started_inside ? 0 : 1);
}

inline std::uint32_t hit_key(const std::optional<Impact>& found) {
  return found ? hit_key(found->t(), found->timing == Timing::at_start) : no_key;
}

/// A circle enters no rect in a box before the square around it enters that box. This bound needs
/// no margin, so it settles the ties of a circle that falls on many level tops.
inline std::uint32_t square_key(const Circle& mover, Vec2 delta, const Rect& box) {
  if (overlap(mover, box)) return 0;
  const double enter = SlabSpan(wide(mover), wide(delta), wide(box)).enter;
  return hit_key(lesser(static_cast<float>(greater(enter, 0.0)), tolerance::last_time), false);
}

/// No more than the key of the mover's hit on any target in the hull.
template <class Mover, class Hull>
std::uint32_t least_hit_key(const Mover& mover, Vec2 delta, const Hull& hull, Fit fit) {
  constexpr bool round = std::is_same_v<Mover, Circle>;
  if constexpr (any_figure<Mover>) {
    if (fit != Fit::twin)
      return hit_key(impact(widened(mover, 0), delta, padded_hull(hull, mover)));
  } else if constexpr (!is_compound<Hull> && !any_figure<Hull>) {
    if (fit == Fit::loose || (fit == Fit::box && round)) {
      // The formulas for curves cancel, by a share of how far apart the two shapes may be.
      const Vec2 margin = moved(padded(body(mover)).margin, padded(hull).margin);
      const float slack = greater(margin.x, margin.y) *
                          static_cast<float>(tolerance::in_double / double{tolerance::culling});
      if constexpr (round) {
        const std::uint32_t key = hit_key(impact(widened(mover, slack), delta, hull));
        if constexpr (std::is_same_v<Hull, Rect>) {
          if (fit == Fit::box) return std::max(key, square_key(mover, delta, hull));
        }
        return key;
      } else {
        return hit_key(impact(mover, delta, widened(hull, slack)));
      }
    }
  }
  return hit_key(impact(mover, delta, hull));
}

}  // namespace graze::core
