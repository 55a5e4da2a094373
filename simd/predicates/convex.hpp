#pragma once

// The separating axis test (SAT) for one pair of convex parts, with an edge in each lane. It needs
// no particular rounding, as callers decide only what is clear by a margin. But each lane does the
// same operations on every back end, so all back ends leave the same cases to scalar code.

#include "predicates/overlap.hpp"

namespace graze::simd {
namespace {

static_assert(lanes <= most_corners);
inline constexpr size_t edge_blocks = most_corners / lanes;

/// Calls `visit(block)` for the blocks that hold a part's edges.
template <class Visit>
GRAZE_INLINE void for_each_edge_block(const LanePart& part, Visit visit) {
  visit(size_t{0});
  for (size_t block = 1; block < edge_blocks && block * lanes < part.edges; ++block) visit(block);
}

/// A part along the world's axes.
struct WorldPart {
  /// The anchor goes to (at_x, at_y).
  GRAZE_INLINE WorldPart(const PosedPart& posed, Floats at_x, Floats at_y) : part(*posed.part) {
    const auto cos = Floats(posed.cos);
    const auto sin = Floats(posed.sin);
    const auto scale_x = Floats(posed.scale_x);
    const auto scale_y = Floats(posed.scale_y);
    const Floats map[4] = {cos * scale_x, sin * scale_y, sin * scale_x, cos * scale_y};
    const Ints mirrored = (same_bits<Ints>(scale_x) ^ same_bits<Ints>(scale_y)) & splat(1U << 31U);
    for_each_edge_block(part, [&](size_t block) {
      const size_t at = block * lanes;
      const Floats own_x = load(part.x + at);
      const Floats own_y = load(part.y + at);
      store(x + at, (map[0] * own_x - map[1] * own_y) + at_x);
      store(y + at, (map[2] * own_x + map[3] * own_y) + at_y);
      const Floats along_x = load(part.along_x + at);
      const Floats along_y = load(part.along_y + at);
      const auto outwards = [&](Floats value) {
        return same_bits<Floats>(same_bits<Ints>(value) ^ mirrored);
      };
      normal_x[block] = outwards(map[2] * along_x + map[3] * along_y);
      normal_y[block] = outwards(map[1] * along_y - map[0] * along_x);
    });
    keep_in_memory(x);
    keep_in_memory(y);
    winding = same_bits<Floats>(same_bits<Ints>(Floats(1.0F)) ^ mirrored);
    const Floats turn = magnitude(cos) + magnitude(sin);
    const Floats least_scale = lesser(magnitude(scale_x), magnitude(scale_y));
    least_stretch = turn * least_scale;
    stretch = turn * greater(magnitude(scale_x), magnitude(scale_y));
    radius = Floats(part.radius) * least_scale + Floats(posed.radius);
  }

  const LanePart& part;
  alignas(32) float x[most_corners], y[most_corners];
  /// Outwards, and as long as the pose has made each edge's unit direction.
  Floats normal_x[edge_blocks], normal_y[edge_blocks];
  /// -1 for a mirrored part, whose corners go clockwise, and otherwise 1.
  Floats winding;
  /// Bounds on the factor by which the pose stretches a length, within a factor of two.
  Floats least_stretch, stretch;
  Floats radius;
};

/// One block of a part's edges, each against the whole of another part.
struct EdgeLanes {
  /// Of unit length.
  Floats normal_x, normal_y;
  /// How far the other part's corners all lie beyond the edge's line.
  Floats gap;
  /// The least squared distance from the edge to one of those corners, if it was asked for.
  Floats squared_distance;
};

/// Reads `corners` corners of `q`.
template <bool Distances>
GRAZE_INLINE EdgeLanes edges_against(const WorldPart& p, size_t block, const WorldPart& q,
                                     size_t corners) {
  const Floats x = p.normal_x[block];
  const Floats y = p.normal_y[block];
  const Floats start_x = load(p.x + block * lanes);
  const Floats start_y = load(p.y + block * lanes);
  const Floats squared_size = x * x + y * y;
  // Normalising last takes the root and the division off the critical path.
  const Floats size = root(squared_size);
  const Floats per_size = quotient(Floats(1.0F), size);
  const auto across = [&](size_t j) { return x * Floats(q.x[j]) + y * Floats(q.y[j]); };
  const Floats height = x * start_x + y * start_y;
  Floats least = across(0);
  auto closest = Floats(infinity());
  if constexpr (Distances) {
    const Floats half = load(p.part.length + block * lanes) * squared_size * Floats(0.5F);
    const Floats middle = (x * start_y - y * start_x) + half * p.winding;
    for (size_t j = 0; j < corners; ++j) {
      const Floats above = across(j) - height;
      const Floats along = (x * Floats(q.y[j]) - y * Floats(q.x[j])) - middle;
      const Floats beyond = greater(magnitude(along), half) - half;
      least = lesser(across(j), least);
      closest = lesser(above * above + beyond * beyond, closest);
    }
  } else {
    for (size_t j = 1; j < corners; ++j) least = lesser(across(j), least);
  }
  return {x * per_size, y * per_size, (least - height) * per_size, closest * (per_size * per_size)};
}

/// Two parts, relative to the anchor of `a`, and the error bound of any gap between them.
struct WorldPair {
  /// `travel` is the length of a move that the margin must cover.
  GRAZE_INLINE WorldPair(const PosedPart& first, const PosedPart& second, Floats travel)
      : a(first, Floats(-0.0F), Floats(-0.0F)),
        b(second, Floats(second.x) - Floats(first.x), Floats(second.y) - Floats(first.y)),
        radius(a.radius + b.radius),
        place(magnitude(Floats(first.x)) + magnitude(Floats(first.y))) {
    const Floats apart = magnitude(Floats(second.x) - Floats(first.x)) +
                         magnitude(Floats(second.y) - Floats(first.y));
    const Floats size = (Floats(a.part.reach) * a.stretch + Floats(b.part.reach) * b.stretch) +
                        (radius + travel) + apart;
    margin = size * Floats(tolerance::separation);
    const Floats least = lesser(lesser(a.least_stretch, b.least_stretch), size);
    const Floats most = (size + place * Floats(tolerance::least_size)) + (a.stretch + b.stretch);
    is_usual =
        bits(Floats(tolerance::least_pose) < least && most < Floats(1 / tolerance::least_pose) &&
             Floats(0.0F) <= lesser(a.radius, b.radius)) != 0;
  }

  /// Calls `visit(edges, side, block)` for the blocks of both parts' edges. Side 0 is `a`.
  template <bool Distances, class Visit>
  GRAZE_INLINE void for_each_block(Visit visit) const {
    visit_side<Distances>(a, b, 0, visit);
    visit_side<Distances>(b, a, 1, visit);
  }

  /// The edges for which `test(side, block)` holds, without the padding.
  template <class Test>
  GRAZE_INLINE EdgeSet edges_where(Test test) const {
    const auto of_side = [&](const LanePart& part, size_t side) {
      uint32_t own = 0;
      for_each_edge_block(part,
                          [&](size_t block) { own |= bits(test(side, block)) << (block * lanes); });
      return own & ((1U << part.edges) - 1);
    };
    return static_cast<EdgeSet>(of_side(a.part, 0) | of_side(b.part, 1) << most_corners);
  }

  WorldPart a, b;
  Floats radius;
  /// The magnitude of the anchor of `a`.
  Floats place;
  Floats margin;
  /// Whether floats can judge the pair.
  bool is_usual;

 private:
  template <bool Distances, class Visit>
  GRAZE_INLINE static void visit_side(const WorldPart& p, const WorldPart& q, size_t side,
                                      Visit& visit) {
    for_each_edge_block(p.part, [&](size_t block) {
      // Padding changes no result, so wide back ends read it rather than mispredict a loop.
      if constexpr (lanes < most_corners) {
        visit(edges_against<Distances>(p, block, q, q.part.edges), side, block);
      } else if (Distances && q.part.edges == 2) {
        visit(edges_against<Distances>(p, block, q, 2), side, block);
      } else {
        visit(edges_against<Distances>(p, block, q, most_corners), side, block);
      }
    });
  }
};

}  // namespace
}  // namespace graze::simd
