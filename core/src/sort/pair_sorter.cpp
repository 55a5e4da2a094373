#include "sort/pair_sorter.hpp"

#include <algorithm>
#include <array>

#include "sort/columns.hpp"

namespace graze {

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

}  // namespace graze
