#pragma once

// One pair of rounded convex parts in each lane, by separating axes and by the distance from each
// corner to each edge. Only what is clear by a margin is decided, so this need not repeat the
// reference in core/src/narrow/convex.

#include "shape_tests.hpp"

namespace graze::simd {
namespace {

struct ConvexLanes {
  /// The corners in any one winding, from `anchor`. The first follows the last, to the end.
  Floats x[most_corners + 1], y[most_corners + 1];
  /// 1, 2, 4 or 8: enough for every lane.
  size_t size;
  Floats edges;
  /// 1 if they go anticlockwise, else -1.
  Floats winding;
  Floats anchor_x, anchor_y;
  Floats radius;
  /// No corner is further from the anchor. NaN for a part that lanes should not judge.
  Floats reach;
};

/// A box whose x axis is (cos, sin), in which its centre and its half sides are measured.
struct TurnedBoxLanes {
  Floats anchor_x, anchor_y, cos, sin;
  /// Of the axis' length, which is about 1.
  Floats square;
  Floats x, y, half_width, half_height;
};

/// As bits.
struct BlockVerdicts {
  uint32_t apart, overlapping;
};

/// The least, over the edges of `p`, of how far `q` reaches behind the edge, times its length.
template <size_t Corners>
Floats least_reach(const ConvexLanes& p, const ConvexLanes& q, Floats dx, Floats dy) {
  auto least = static_cast<Floats>(infinity());
  auto number = static_cast<Floats>(0.0F);
  for (size_t i = 0; bits(number < p.edges) != 0 && i < p.size; ++i, number += Floats(1.0F)) {
    const Floats ex = (p.x[i + 1] - p.x[i]) * p.winding;
    const Floats ey = (p.y[i + 1] - p.y[i]) * p.winding;
    Floats deepest[Corners];
    for (size_t j = 0; j < Corners; ++j) deepest[j] = ex * q.y[j] - ey * q.x[j];
    for (size_t half = Corners / 2; half > 0; half /= 2) {
      for (size_t j = 0; j < half; ++j) deepest[j] = greater(deepest[j], deepest[j + half]);
    }
    const Floats reach = deepest[0] + (ex * (dy - p.y[i]) - ey * (dx - p.x[i]));
    least = lesser(select(number < p.edges, reach, least), least);
  }
  return least;
}

inline Floats least_reach(const ConvexLanes& p, const ConvexLanes& q, Floats dx, Floats dy) {
  return q.size == 8   ? least_reach<8>(p, q, dx, dy)
         : q.size == 4 ? least_reach<4>(p, q, dx, dy)
                       : least_reach<2>(p, q, dx, dy);
}

/// From the corners of `q` to the edges of `p`.
inline Floats least_squared_distance(const ConvexLanes& p, const ConvexLanes& q, Floats dx,
                                     Floats dy) {
  auto least = static_cast<Floats>(infinity());
  for (size_t i = 0; i < (p.size > 2 ? p.size : 1); ++i) {
    const Floats ex = p.x[i + 1] - p.x[i];
    const Floats ey = p.y[i + 1] - p.y[i];
    const Floats per_length =
        quotient(Floats(1.0F),
                 ex * ex + ey * ey + Floats(tolerance::least_margin * tolerance::least_margin));
    for (size_t j = 0; j < q.size; ++j) {
      const Floats wx = q.x[j] + (dx - p.x[i]);
      const Floats wy = q.y[j] + (dy - p.y[i]);
      const Floats share = clamp((wx * ex + wy * ey) * per_length, Floats(0.0F), Floats(1.0F));
      const Floats gap_x = wx - share * ex;
      const Floats gap_y = wy - share * ey;
      least = lesser(gap_x * gap_x + gap_y * gap_y, least);
    }
  }
  return least;
}

/// The lanes in which a pair of this size, at this place, neither overflows nor underflows.
inline uint32_t usual_lanes(Floats size, Floats x, Floats y) {
  return bits(Floats(tolerance::least_size) < size && size < Floats(1 / tolerance::least_size) &&
              magnitude(x) + magnitude(y) < Floats(tolerance::usual_number));
}

/// Two boxes have four axes, and no corner is needed.
GRAZE_INLINE BlockVerdicts judge(const TurnedBoxLanes& a, const TurnedBoxLanes& b) {
  const Floats dx = b.anchor_x - a.anchor_x;
  const Floats dy = b.anchor_y - a.anchor_y;
  const Floats x = dx + ((b.cos * b.x - b.sin * b.y) - (a.cos * a.x - a.sin * a.y));
  const Floats y = dy + ((b.sin * b.x + b.cos * b.y) - (a.sin * a.x + a.cos * a.y));
  const Floats along = magnitude(a.cos * b.cos + a.sin * b.sin);
  const Floats across = magnitude(a.cos * b.sin - a.sin * b.cos);
  const auto gap_from = [&](const TurnedBoxLanes& p, const TurnedBoxLanes& q) {
    return greater(
        magnitude(x * p.cos + y * p.sin) -
            (p.half_width * p.square + (q.half_width * along + q.half_height * across)),
        magnitude(y * p.cos - x * p.sin) -
            (p.half_height * p.square + (q.half_width * across + q.half_height * along)));
  };
  const Floats gap = greater(gap_from(a, b), gap_from(b, a));
  const auto reach = [](const TurnedBoxLanes& box) {
    return (magnitude(box.x) + magnitude(box.y)) + (box.half_width + box.half_height);
  };
  const Floats size = (reach(a) + reach(b)) + (magnitude(dx) + magnitude(dy));
  const Floats margin = size * Floats(tolerance::separation);
  const uint32_t judged = usual_lanes(size, a.anchor_x, a.anchor_y);
  return {judged & bits(margin < gap), judged & bits(gap < -margin)};
}

/// Only the `wanted` lanes are looked at closely. The others may be found apart by their reach.
inline BlockVerdicts judge(const ConvexLanes& a, const ConvexLanes& b, uint32_t wanted) {
  const Floats dx = b.anchor_x - a.anchor_x;
  const Floats dy = b.anchor_y - a.anchor_y;
  const Floats radius = a.radius + b.radius;
  const Floats reach = a.reach + b.reach + radius;
  const Floats size = reach + (magnitude(dx) + magnitude(dy));
  const uint32_t usual = usual_lanes(size, a.anchor_x, a.anchor_y);
  const Floats margin = size * Floats(tolerance::separation);
  BlockVerdicts found{usual & bits((reach + margin) * (reach + margin) < dx * dx + dy * dy), 0};
  uint32_t open = wanted & usual & ~found.apart;
  if (open == 0) return found;

  const Floats behind_a = least_reach(a, b, dx, dy);
  const Floats behind_b = least_reach(b, a, -dx, -dy);
  const Floats margin_a = (a.reach + margin) * margin;
  const Floats margin_b = (b.reach + margin) * margin;
  const uint32_t cores_apart = bits(behind_a < -margin_a || behind_b < -margin_b);
  found.overlapping =
      open & bits(margin_a < behind_a && margin_b < behind_b && Floats(0.0F) < a.edges + b.edges);
  const uint32_t rounded = bits(Floats(0.0F) < radius);
  found.apart |= open & cores_apart & ~rounded;
  open &= rounded & ~found.overlapping;
  if (open == 0) return found;

  const Floats gap =
      root(lesser(least_squared_distance(a, b, dx, dy), least_squared_distance(b, a, -dx, -dy)));
  found.overlapping |= open & bits(gap < radius - margin);
  found.apart |= open & cores_apart & bits(radius + margin < gap);
  return found;
}

}  // namespace
}  // namespace graze::simd
