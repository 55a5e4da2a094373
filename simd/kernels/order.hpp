#pragma once

// Writes candidates as pairs, and finishes their sort by rank sort or odd-even transposition.

#include "load/blocks.hpp"

namespace graze::simd {
namespace {

/// Writes candidates as pairs of 32-bit indices.
inline void finish_pairs(Candidates candidates, size_t size, void* pairs) {
  for_each_block({0, size}, [candidates, pairs](auto reader, size_t count) {
    store_pairs(pairs, reader.at, count, reader(candidates.a), reader(candidates.b));
  });
}

/// Rank sort: takes distinct pairs grouped by `a`, and writes each run in the order of `b`. A
/// pair's place comes from counting its smaller and larger neighbours, with no branch per pair.
/// Runs longer than `max_run` must be sorted already. `grouped` is read for `max_run + max_lanes`
/// places beyond each end, where `a` must match no pair.
inline void rank_runs(Candidates grouped, size_t size, void* pairs) {
  assert(size == 0 || (grouped.a[-1] != grouped.a[0] && grouped.a[size] != grouped.a[size - 1]));
  const Ints one = splat(1);
  for (size_t at = 0; at < size; at += lanes) {
    const uint32_t* a = grouped.a + at;
    const uint32_t* b = grouped.b + at;
    const Ints own_a = load(a);
    const Ints own_b = load(b);
    const uint32_t real = first_lanes(size - at);
    Ints place = counting_from(at);
    const auto compare = [&](size_t gap) {
      const IntMask after = load(a + gap) == own_a;
      const IntMask before = load(a - gap) == own_a;
      place = select(after && load(b + gap) < own_b, place + one, place);
      place = select(before && own_b < load(b - gap), place - one, place);
      return after || before;
    };
    // Several gaps per round make the number of rounds easier to predict.
    constexpr size_t gaps = lanes < 4 ? 1 : 4;
    for (size_t gap = 1; gap <= max_run; gap += gaps) {
      for (size_t step = 0; step + 1 < gaps; ++step) compare(gap + step);
      if ((int_bits(compare(gap + gaps - 1)) & real) == 0) break;
    }
    uint32_t places[lanes];
    Ints both[2];
    store(places, place);
    interleave(own_a, own_b, both);
    const size_t count = smaller(size - at, lanes);
    for (size_t i = 0; i < count; ++i) {
      assert(places[i] < size);
      std::memcpy(static_cast<char*>(pairs) + size_t{places[i]} * 8,
                  reinterpret_cast<const char*>(both) + i * 8, 8);
    }
  }
}

/// Odd-even transposition sort of keys below 2^31, each fewer than `passes` places from its sorted
/// position. Writes each key as the pair `(base + (key >> bits), key % 2^bits)`. Both arrays need
/// one place before their start, and slack.
inline void finish_sort(uint32_t* keys, uint32_t* spare, size_t size, size_t passes, uint32_t base,
                        uint32_t bits, void* pairs) {
  const Ints greatest = splat(0x7FFFFFFFU);
  keys[-1] = spare[-1] = 0;
  for (size_t at = size; at <= size + lanes; at += lanes) {
    store(keys + at, greatest);
    store(spare + at, greatest);
  }
  for (size_t pass = 0; pass < passes; ++pass) {
    for (size_t at = 0; at < size; at += lanes) {
      const Ints parity = counting_from(lanes == 1 ? at + pass : pass) & splat(1);
      const Ints own = load(keys + at);
      const auto lower = same_bits<Floats>(lesser(own, load(keys + at + 1)));
      const auto upper = same_bits<Floats>(greater(own, load(keys + at - 1)));
      store(spare + at, same_bits<Ints>(select(same_bits<Mask>(parity == splat(0)), lower, upper)));
    }
    uint32_t* const done = spare;
    spare = keys;
    keys = done;
  }
  const auto shift = static_cast<int32_t>(bits);
  for (size_t at = 0; at < size; at += lanes) {
    const Ints key = load(keys + at);
    store_pairs(pairs, at, smaller(size - at, lanes), (key >> shift) + splat(base),
                key & splat((1U << bits) - 1));
  }
}

}  // namespace
}  // namespace graze::simd
