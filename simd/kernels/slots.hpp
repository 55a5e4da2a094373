#pragma once

// Lookup in a grid of quantised boxes, four bytes each. A probe's code is the complement of a
// box's, so the two meet if all four bytes of their sum have the top bit set. No byte carries into
// the next.

#include "kernels/binning.hpp"
#include "predicates/bounds.hpp"

namespace graze::simd {
namespace {

/// The slots that a probe meets, as bits.
GRAZE_INLINE uint32_t slots_met(const Slots& codes, uint32_t probe) {
  const Ints top_bits = splat(0x80808080U);
  uint32_t met = 0;
  for (size_t part = 0; part < max_lanes; part += lanes) {
    if (lanes == 1 && codes.words[part] == 0) break;
    // One lane adds as unsigned, as the sum may pass 2^31.
    Ints sum = splat(codes.words[part] + probe);
    if constexpr (lanes > 1) sum = load(codes.words + part) + splat(probe);
    met |= int_bits((sum & top_bits) == top_bits) << part;
  }
  return met;
}

/// Tests each probe against the cell of its min corner, or of a disc's centre. Returns how many
/// meet a slot.
inline size_t test_slots(Bound bound, BoxColumns probes, size_t size, const SlotGrid& grid,
                         SlotProbes& out) {
  assert(size <= SlotProbes::most);
  const GridAxisLanes along_x(grid.x);
  const GridAxisLanes along_y(grid.y);
  const Ints columns = splat(grid.columns);
  for (size_t at = 0; at < size; at += lanes) {
    const Ints x = along_x.cell_of(load(probes.min_x + at));
    const Ints y = along_y.cell_of(load(probes.min_y + at));
    const Ints within = splat(SlotGrid::quanta - 1);
    const Ints low = (x & within) | (y & within) << 8;
    Ints high = low;
    if (bound == Bound::box) {
      const auto from_corner = [&](Ints max, Ints min) {
        return lesser(max - (min & ~within), Ints(SlotGrid::last_quantum));
      };
      high = from_corner(along_x.cell_of(load(probes.max_x + at)), x) |
             from_corner(along_y.cell_of(load(probes.max_y + at)), y) << 8;
    }
    constexpr int32_t shift = SlotGrid::quantum_bits;
    store(out.cell + at, (y >> shift) * columns + (x >> shift));
    store(out.code + at, (splat(0x7F7F) - low) | (high + splat(0x0101)) << 16);
  }
  const Slots* const codes = grid.codes;
  const auto test = [&](size_t i) { out.met[i] = slots_met(codes[out.cell[i]], out.code[i]); };
  size_t i = 0;
  for (; i + 4 <= size; i += 4) test(i), test(i + 1), test(i + 2), test(i + 3);
  for (; i < size; ++i) test(i);
  size_t count = 0;
  for (size_t at = 0; at < size; at += lanes) {
    const uint32_t selected = int_bits(splat(0) < load(out.met + at)) & first_lanes(size - at);
    store_selected(out.found + count, counting_from(at), selected);
    count += lane_count(selected);
  }
  return count;
}

/// Keeps the pairs of rows whose bounds meet, and turns them into tags.
template <Bound Probe, Bound Binned>
size_t keep_meeting(BoxColumns probes, PackedBounds entries, Candidates both, size_t size) {
  store(both.a + size, splat(0));
  store(both.b + size, splat(0));
  size_t kept = 0;
  for (size_t at = 0; at < size; at += lanes) {
    const auto probe = read_bound<Probe>(probes, [rows = both.a + at](const float* column) {
      return gathered<Floats>([=](size_t lane) { return column + rows[lane]; });
    });
    const auto entry =
        gather_bound<Binned>([=](size_t lane) { return entries.bounds + both.b[at + lane]; });
    const uint32_t selected = bits(meet(probe, entry)) & first_lanes(size - at);
    store_selected(both.a + kept, load(both.a + at), selected);
    store_selected(both.b + kept, load(both.b + at), selected);
    kept += lane_count(selected);
  }
  for (size_t i = 0; i < kept; ++i) {
    both.a[i] = probes.tag[both.a[i]];
    both.b[i] = entries.tag[both.b[i]];
  }
  return kept;
}

/// Pairs the probes in `tested.found`, from number `from` on, with the slots that they meet, until
/// there are `limit.found` pairs. Then lists the tags of those whose bounds meet, in order.
inline Progress list_slots(Bound bound, BoxColumns probes, const SlotProbes& tested,
                           const SlotGrid& grid, size_t from, Progress limit, Candidates out) {
  const Slots* const rows = grid.rows;
  size_t i = from;
  size_t listed = 0;
  size_t links = 0;
  for (; i < limit.next && listed < limit.found; ++i) {
    const uint32_t probe = tested.found[i];
    uint32_t block = tested.cell[probe];
    for (uint32_t met = tested.met[probe];; ++links) {
      for (size_t part = 0; part < max_lanes; part += lanes) {
        const uint32_t selected = ((met & ~(1U << SlotGrid::link)) >> part) & first_lanes(lanes);
        store(out.a + listed, splat(probe));
        store_selected(out.b + listed, load(rows[block].words + part), selected);
        listed += lane_count(selected);
      }
      if (met >> SlotGrid::link == 0) [[likely]]
        break;
      block = rows[block].words[SlotGrid::link];
      met = slots_met(grid.codes[block], tested.code[probe]);
    }
  }
  const auto keep = bound == Bound::box
                        ? (grid.bound == Bound::box ? keep_meeting<Bound::box, Bound::box>
                                                    : keep_meeting<Bound::box, Bound::disc>)
                        : (grid.bound == Bound::box ? keep_meeting<Bound::disc, Bound::box>
                                                    : keep_meeting<Bound::disc, Bound::disc>);
  return {i, keep(probes, grid.entries, out, listed), links + listed / max_lanes};
}

}  // namespace
}  // namespace graze::simd
