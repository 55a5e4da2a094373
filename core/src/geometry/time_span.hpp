#pragma once

// The slab test and the ray-disc intersection, as intervals of time. A whole move takes time 1.

#include <cmath>

#include "base/boxes.hpp"

namespace graze::core {

/// An open interval of time; empty unless `enter < leave`.
struct TimeSpan {
  double enter, leave;
};

inline constexpr TimeSpan never{forever, -forever};
inline constexpr TimeSpan always{-forever, forever};

/// When a point that starts at 0 lies strictly between `low` and `high`.
inline TimeSpan between(double low, double high, double speed) {
  if (!(low < high)) return never;
  if (speed == 0) return low < 0 && 0 < high ? always : never;
  const double at_low = low / speed;
  const double at_high = high / speed;
  return {lesser(at_low, at_high), greater(at_low, at_high)};
}

/// The slab test: when two boxes overlap, and on which axis they meet.
struct SlabSpan : TimeSpan {
  /// Whether the normal is along y. True on an exact corner, so that a body lands there.
  bool vertical;

  SlabSpan(TimeSpan x, TimeSpan y)
      : TimeSpan{greater(x.enter, y.enter), lesser(x.leave, y.leave)},
        vertical(y.enter >= x.enter) {}

  SlabSpan(const DoubleRect& a, Vec move, const DoubleRect& b)
      : SlabSpan(between(b.min.x - a.max.x, b.max.x - a.min.x, move.x),
                 between(b.min.y - a.max.y, b.max.y - a.min.y, move.y)) {}

  bool happens_before(double end) const { return all(enter < leave, enter < end, 0 < leave); }

  Vec normal(Vec move) const {
    const auto share = static_cast<double>(vertical);
    return {std::copysign(1 - share, -move.x), std::copysign(share, -move.y)};
  }
};

/// When a point at `offset` from a disc's centre lies inside it. The cross product and the choice
/// of root avoid the cancellations of the textbook formula.
inline TimeSpan inside_disc(Vec offset, Vec move, double radius) {
  const double speed_squared = dot(move, move);
  const double miss = cross(offset, move);
  const double chord_squared = radius * radius * speed_squared - miss * miss;
  if (!(chord_squared > 0)) return never;
  const double chord = std::sqrt(chord_squared);
  const double approach = -dot(offset, move);
  const double enter = approach > 0 && chord < forever
                           ? (dot(offset, offset) - radius * radius) / (approach + chord)
                           : (approach - chord) / speed_squared;
  return {enter, (approach + chord) / speed_squared};
}

}  // namespace graze::core
