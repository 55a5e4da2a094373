#pragma once

// The narrow phase for pairs of moving shapes: time of impact and normal.

#include "load/gather.hpp"
#include "predicates/entry.hpp"

namespace graze::simd {
namespace {

/// Drops the candidates that surely miss, writes the hits of the rest, and returns their count.
/// Requires valid shapes, finite moves, and slack in every column.
inline size_t keep_swept_hits(BoundSource a, BoundSource b, Candidates candidates, size_t size,
                              SweptHits out) {
  size_t kept = 0;
  const bool in_lanes = with_scattered(*a.shapes, *b.shapes, [&](const auto& as, const auto& bs) {
    for_each_block({0, size}, [&, moves_a = ScatteredCircles(*a.moves),
                               moves_b = ScatteredCircles(*b.moves)](auto reader, size_t count) {
      const auto first = indices_in(candidates.a, reader);
      const auto second = indices_in(candidates.b, reader);
      const auto own = as(first);
      const auto other = bs(second);
      const Floats dx = moves_a.x(first) - moves_b.x(second);
      const Floats dy = moves_a.y(first) - moves_b.y(second);
      const Mask inside = meet(own, other);
      const EntryLanes found = entry(own, dx, dy, other, inside);
      const uint32_t finite =
          bits(magnitude(dx) < Floats(infinity()) && magnitude(dy) < Floats(infinity()));
      // Rounding may put the end of a clear path inside.
      const uint32_t selected =
          finite & first_lanes(count) & (~found.missed | bits(meet(moved(own, dx, dy), other)));
      const Floats t = found.time(inside);
      store_selected(out.t + kept,
                     same_bits<Ints>(select(mask_of(found.hit), t, Floats(not_a_number()))),
                     selected);
      store_selected(out.normal_x + kept, same_bits<Ints>(found.normal_x), selected);
      store_selected(out.normal_y + kept, same_bits<Ints>(found.normal_y), selected);
      store_selected(candidates.a + kept, reader(candidates.a), selected);
      store_selected(candidates.b + kept, reader(candidates.b), selected);
      kept += lane_count(selected);
    });
  });
  for (; !in_lanes && kept < size; ++kept) out.t[kept] = not_a_number();
  return kept;
}

}  // namespace
}  // namespace graze::simd
