#pragma once

// Integer sort keys for hits, and lower bounds on them for a best-first search of the BVH.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "geometry/impact.hpp"
#include "search/hull.hpp"

namespace graze::core {

/// Orders by `t`, and at equal `t` puts `started_inside` first. Since `t < 1`, the top bit is free.
inline std::uint32_t hit_key(float t, bool started_inside) {
  return 2 * bit_copy<std::uint32_t>(t) + (started_inside ? 0 : 1);
}

inline std::uint32_t hit_key(const std::optional<Impact>& found) {
  return found ? hit_key(found->t(), found->timing == Timing::at_start) : no_key;
}

/// A lower bound on the key for any rect in `box`: when the circle's bounding square enters `box`.
/// It needs no margin, so it prunes the ties of a circle that falls on many tops of equal height.
inline std::uint32_t square_key(const Circle& mover, Vec2 delta, const Rect& box) {
  if (is_inside(mover, box)) return 0;
  const double enter = SlabSpan(to_double(mover), to_double(delta), to_double(box)).enter;
  return hit_key(lesser(static_cast<float>(greater(enter, 0.0)), tolerance::last_time), false);
}

/// A lower bound on the key of the mover's hit on any target in the hull.
template <class Mover, class Hull>
std::uint32_t least_hit_key(const Mover& mover, Vec2 delta, const Hull& hull, Fit fit) {
  constexpr bool round = std::is_same_v<Mover, Circle>;
  if constexpr (any_generic<Mover>) {
    if (fit != Fit::identical)
      return hit_key(impact(widened(mover, 0), delta, padded_hull(hull, mover)));
  } else if constexpr (!is_compound<Hull> && !any_generic<Hull>) {
    if (fit == Fit::loose || (fit == Fit::box && round)) {
      // The formulas for circles have cancellation errors in proportion to the shapes' distance.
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

/// The `HullKey` of a cast.
template <class Mover>
auto hull_key(const Mover& mover, Vec2 delta) {
  return [&mover, delta](const ShapeRef& hull, Fit fit) {
    return with_kind(hull,
                     [&](const auto& typed) { return least_hit_key(mover, delta, typed, fit); });
  };
}

}  // namespace graze::core
