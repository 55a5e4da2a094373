#pragma once

// The loops of core/src/pairs/pair_memory.hpp. Every array has slack, and an invalid shape's bound
// is NaN.

#include "predicates/bounds.hpp"

namespace graze::simd {
namespace {

/// Stretches each shape's box along its latest move, for as many frames as fit within `share` of
/// its longer side. A shape that stands still, or moves too fast for that to pay, keeps its plain
/// box.
inline void fatten(Bound bound, const PackedBound* before, const PackedBound* now, size_t size,
                   float share, BoxColumns fat) {
  for (size_t at = 0; at < size; at += lanes) {
    const RectLanes old = boxes_around(bound, before + at);
    const RectLanes box = boxes_around(bound, now + at);
    const Floats x = box.min_x - old.min_x;
    const Floats y = box.min_y - old.min_y;
    const Floats speed =
        greater(greater(magnitude(x), magnitude(y)),
                greater(magnitude(box.max_x - old.max_x), magnitude(box.max_y - old.max_y)));
    const Floats side = greater(box.max_x - box.min_x, box.max_y - box.min_y);
    const Floats frames =
        lesser(quotient(side * Floats(share), speed), Floats(FatBoxes::most_frames));
    const Mask is_slow = Floats(FatBoxes::least_frames) <= frames &&
                         (magnitude(x) + magnitude(y) + speed) * frames < Floats(infinity());
    const Floats ahead_x = only_where(is_slow, x * frames);
    const Floats ahead_y = only_where(is_slow, y * frames);
    const Floats around = only_where(is_slow, speed * frames * Floats(0.4F));
    store(fat.min_x + at, box.min_x + lesser(ahead_x, -around));
    store(fat.min_y + at, box.min_y + lesser(ahead_y, -around));
    store(fat.max_x + at, box.max_x + greater(ahead_x, around));
    store(fat.max_y + at, box.max_y + greater(ahead_y, around));
  }
}

/// Lists the valid shapes of a range that are not within their fat boxes, with their own boxes.
/// `now` starts with the range. Returns their count.
inline size_t find_escaped(Bound bound, const PackedBound* now, BoxColumns fat, Range range,
                           BoxColumns out) {
  size_t count = 0;
  for (size_t at = range.begin, end = at + range.size; at < end; at += lanes) {
    const RectLanes box = boxes_around(bound, now + (at - range.begin));
    const RectLanes own = read(fat, Whole{at});
    const Mask is_within = (own.min_x <= box.min_x && own.min_y <= box.min_y) &&
                           (box.max_x <= own.max_x && box.max_y <= own.max_y);
    const uint32_t selected = bits(valid(box)) & ~bits(is_within) & first_lanes(end - at);
    store_selected(out.min_x + count, same_bits<Ints>(box.min_x), selected);
    store_selected(out.min_y + count, same_bits<Ints>(box.min_y), selected);
    store_selected(out.max_x + count, same_bits<Ints>(box.max_x), selected);
    store_selected(out.max_y + count, same_bits<Ints>(box.max_y), selected);
    store_selected(out.tag + count, counting_from(at), selected);
    count += lane_count(selected);
  }
  return count;
}

template <Bound Form>
GRAZE_FLATTEN size_t retest_as(const PackedBound* bounds, const uint32_t* pairs, size_t size,
                               Candidates out) {
  // The tests come first, in a loop of their own, so that more of their loads are under way at
  // once.
  uint32_t met[FatBoxes::batch / lanes + 1];
  for_each_block({0, size}, [&](auto reader, size_t count) {
    const auto side = [&](size_t which) {
      return gather_bound<Form>([&](size_t lane) {
        return bounds + pairs[2 * (reader.at + reader.offset(lane)) + which];
      });
    };
    met[reader.at / lanes] = bits(meet(side(0), side(1))) & first_lanes(count);
  });
  size_t kept = 0;
  for_each_block({0, size}, [&](auto reader, size_t /*count*/) {
    Floats both[2];
    load_transposed([&](size_t lane) { return pairs + 2 * (reader.at + reader.offset(lane)); },
                    both);
    store_selected(out.a + kept, same_bits<Ints>(both[0]), met[reader.at / lanes]);
    store_selected(out.b + kept, same_bits<Ints>(both[1]), met[reader.at / lanes]);
    kept += lane_count(met[reader.at / lanes]);
  });
  return kept;
}

/// Lists those of up to `FatBoxes::batch` pairs of indices whose bounds meet. Returns their count.
inline size_t retest(Bound bound, const PackedBound* bounds, const uint32_t* pairs, size_t size,
                     Candidates out) {
  assert(size <= FatBoxes::batch);
  return bound == Bound::box ? retest_as<Bound::box>(bounds, pairs, size, out)
                             : retest_as<Bound::disc>(bounds, pairs, size, out);
}

}  // namespace
}  // namespace graze::simd
