#include "broad/pair_sorter.hpp"

#include <algorithm>
#include <array>

#include "broad/box_store.hpp"

namespace graze::core {

namespace {

constexpr std::size_t usual_part = 4096;

unsigned bits_for(std::size_t values) {
  unsigned bits = 0;
  while ((std::uint64_t{1} << bits) < values) ++bits;
  return bits;
}

/// Sorts keys of `bits` bits in three passes. Returns where they ended up.
const std::uint32_t* sort_keys(std::uint32_t* keys, std::uint32_t* spare, std::size_t size,
                               unsigned bits) {
  const unsigned digit = (bits + 2) / 3;
  const std::uint32_t buckets = 1U << digit;
  if (size < buckets / 8 || std::uint64_t{size} > UINT32_MAX) {
    std::sort(keys, keys + size);
    return keys;
  }
  std::array<std::uint32_t, 3U << 11U> counts;
  std::fill_n(counts.begin(), 3 * buckets, 0);
  std::uint32_t* const low = counts.data();
  std::uint32_t* const middle = low + buckets;
  std::uint32_t* const high = middle + buckets;
  const std::uint32_t mask = buckets - 1;
  for (std::size_t i = 0; i < size; ++i) {
    const std::uint32_t key = keys[i];
    ++low[key & mask];
    ++middle[(key >> digit) & mask];
    ++high[key >> digit >> digit];
  }
  const auto pass = [&](std::uint32_t* next, unsigned shift, const std::uint32_t* from,
                        std::uint32_t* to) {
    counts_to_starts(next, buckets);
    for (std::size_t i = 0; i < size; ++i) {
      const std::uint32_t key = from[i];
      to[next[(key >> shift) & mask]++] = key;
    }
  };
  pass(low, 0, keys, spare);
  pass(middle, digit, spare, keys);
  pass(high, 2 * digit, keys, spare);
  return spare;
}

/// Finds every run longer than `max_run` by probing at half that stride.
void sort_long_runs(std::span<Pair> pairs) {
  constexpr std::size_t stride = simd::max_run / 2;
  for (std::size_t at = 0; at + stride < pairs.size(); at += stride) {
    if (pairs[at].a != pairs[at + stride].a) continue;
    std::size_t begin = at;
    std::size_t end = at + stride;
    while (begin > 0 && pairs[begin - 1].a == pairs[at].a) --begin;
    while (end < pairs.size() && pairs[end].a == pairs[at].a) ++end;
    if (end - begin > simd::max_run) {
      std::sort(pairs.data() + begin, pairs.data() + end, [](Pair p, Pair q) { return p.b < q.b; });
    }
    at = (end - 1) / stride * stride;
  }
}

}  // namespace

void PairSorter::sort(std::span<Pair> pairs, std::size_t size_a, std::size_t size_b) {
  const std::size_t size = pairs.size();
  provide(keys_, 2 * size);
  provide(ends_, size_a / 16 + 2);
  if (std::is_sorted(pairs.begin(), pairs.end())) return;

  const unsigned bits_a = bits_for(size_a);
  const unsigned bits_b = bits_for(size_b);
  const unsigned part_bits = std::min(bits_for(size / usual_part), bits_a - std::min(bits_a, 4U));
  const unsigned shift = std::min(bits_a - part_bits, 32 - bits_b);
  const std::uint32_t mask_a = (1U << shift) - 1;
  const std::uint32_t mask_b = (1U << bits_b) - 1;
  const std::size_t parts = ((size_a - 1) >> shift) + 1;

  std::size_t* const next = ends_.data();
  std::uint32_t* const keys = keys_.data();
  std::fill_n(next, parts, 0);
  for (const Pair pair : pairs) ++next[pair.a >> shift];
  counts_to_starts(next, parts);
  for (const Pair pair : pairs)
    keys[next[pair.a >> shift]++] = ((pair.a & mask_a) << bits_b) | pair.b;

  std::size_t begin = 0;
  for (std::size_t part = 0; part < parts; begin = next[part++]) {
    const std::size_t count = next[part] - begin;
    const std::uint32_t* sorted = sort_keys(keys + begin, keys + size, count, shift + bits_b);
    const auto base = static_cast<std::uint32_t>(part << shift);
    Pair* const out = pairs.data() + begin;
    for (std::size_t i = 0; i < count; ++i)
      out[i] = {base | (sorted[i] >> bits_b), sorted[i] & mask_b};
  }
}

void sort_runs(const simd::Kernels& kernel, std::span<Pair> grouped) {
  constexpr std::size_t window = 1024;
  constexpr std::size_t margin = simd::max_run + simd::max_lanes;
  std::array<std::uint32_t, window + simd::max_run + 2 * margin> a;
  std::array<std::uint32_t, a.size()> b;
  std::fill_n(a.begin(), margin, no_index);
  std::fill_n(b.begin(), margin, 0);

  sort_long_runs(grouped);
  for (std::size_t at = 0; at < grouped.size();) {
    // A window ends between two runs, or within a long one, which is in order already.
    const std::size_t left = grouped.size() - at;
    const Pair* from = grouped.data() + at;
    std::size_t size = std::min(left, window);
    while (size < std::min(left, window + simd::max_run) && from[size].a == from[size - 1].a)
      ++size;
    for (std::size_t i = 0; i < size; ++i) {
      a[margin + i] = from[i].a;
      b[margin + i] = from[i].b;
    }
    std::fill_n(a.data() + margin + size, margin, no_index);
    std::fill_n(b.data() + margin + size, margin, 0);
    kernel.rank_runs({a.data() + margin, b.data() + margin}, size, grouped.data() + at);
    at += size;
  }
}

}  // namespace graze::core
