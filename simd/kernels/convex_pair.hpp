#pragma once

// The front end for one pair of convex parts. It decides the clear cases, and otherwise names the
// few edges that core/src/geometry/convex/convex_pair.hpp must work out in double.

#include "predicates/convex.hpp"

namespace graze::simd {
namespace {

/// Unless two parts overlap without their radii, their closest points are a corner and an edge.
template <bool Rounded>
GRAZE_INLINE Verdict verdict_of(const WorldPair& pair) {
  auto widest = Floats(-infinity());
  auto closest = Floats(infinity());
  pair.for_each_block<Rounded>([&](const EdgeLanes& edges, size_t /*side*/, size_t /*block*/) {
    widest = greater(widest, edges.gap);
    closest = lesser(closest, edges.squared_distance);
  });
  constexpr uint32_t all = first_lanes(lanes);
  bool overlapping = bits(widest < -pair.margin) == all;
  bool apart = bits(pair.margin < widest) != 0;
  if constexpr (Rounded) {
    const Floats inner = greater(pair.radius - pair.margin, Floats(0.0F));
    const Floats outer = pair.radius + (pair.margin + pair.margin);
    overlapping |= bits(closest < inner * inner) != 0;
    apart = bits(outer * outer < closest) == all;
  }
  // A table spares the branches, which would be mispredicted.
  static constexpr Verdict verdicts[] = {Verdict::undecided, Verdict::overlapping, Verdict::apart,
                                         Verdict::overlapping};
  return verdicts[(overlapping ? 1 : 0) + (apart ? 2 : 0)];
}

GRAZE_FLATTEN Verdict judge_parts(const PosedPart& a, const PosedPart& b) {
  const WorldPair pair(a, b, Floats(-0.0F));
  if (!pair.is_usual) return Verdict::undecided;
  return bits(Floats(0.0F) < pair.radius) != 0 ? verdict_of<true>(pair) : verdict_of<false>(pair);
}

GRAZE_FLATTEN PartGap gap_between(const PosedPart& a, const PosedPart& b) {
  const WorldPair pair(a, b, Floats(-0.0F));
  if (!pair.is_usual) return {not_a_number(), 0, false};
  Floats gaps[2][edge_blocks];
  auto widest = Floats(-infinity());
  pair.for_each_block<false>([&](const EdgeLanes& edges, size_t side, size_t block) {
    gaps[side][block] = edges.gap;
    widest = greater(widest, edges.gap);
  });
  const Floats tied = greatest(widest) - pair.margin;
  return {first_lane(tied - pair.radius),
          pair.edges_where([&](size_t side, size_t block) { return tied < gaps[side][block]; }),
          bits(tied < pair.margin * Floats(-2.0F)) != 0};
}

/// Casts `a` by a move. The edges of both parts are the faces of their Minkowski difference, so
/// this clips a ray by half-planes (Cyrus and Beck, 1978).
GRAZE_FLATTEN PartCast cast_part(const PosedPart& a, const PosedPart& b, float move_x,
                                 float move_y) {
  const WorldPair pair(a, b, magnitude(Floats(move_x)) + magnitude(Floats(move_y)));
  if (!pair.is_usual) return {0, false, true};
  const auto zero = Floats(0.0F);
  // A miss must stay one when the end of the move is rounded.
  const Floats padding = pair.margin + pair.place * Floats(tolerance::edge);
  Floats gaps[2][edge_blocks];
  Floats speeds[2][edge_blocks];
  Floats enter = zero;
  Floats soonest = zero;
  auto leave = Floats(1.0F);
  uint32_t clear_at_start = 0;
  pair.for_each_block<false>([&](const EdgeLanes& edges, size_t side, size_t block) {
    const Floats gap = gaps[side][block] = edges.gap - pair.radius;
    const Floats along = edges.normal_x * Floats(move_x) + edges.normal_y * Floats(move_y);
    // Neither gives -0, so an edge along the move is entered never or always.
    const Floats speed = speeds[side][block] = side == 0 ? along + zero : zero - along;
    const Floats per_gap = quotient(Floats(1.0F), speed);
    const Floats padded = (gap - padding) * per_gap;
    enter = greater(select(speed < zero, zero, gap * per_gap), enter);
    soonest = greater(select(speed < zero, zero, padded), soonest);
    leave = lesser(select(speed < zero, padded, leave), leave);
    clear_at_start |= bits(pair.margin < gap);
  });
  const Floats time = lesser(greatest(enter), Floats(1.0F));
  const EdgeSet edges = pair.edges_where([&](size_t side, size_t block) {
    return zero < speeds[side][block] &&
           -pair.margin < gaps[side][block] - speeds[side][block] * time;
  });
  return {edges, bits(leave < greatest(soonest)) != 0, clear_at_start == 0};
}

}  // namespace
}  // namespace graze::simd
