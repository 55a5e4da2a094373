#include "search/pair_sorter.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace graze::core {

namespace {

constexpr std::size_t usual_part = 4096;
/// Up to this many pairs, partitioning costs more than the cache misses that it saves.
constexpr std::size_t largest_part = 80'000;
constexpr unsigned most_bucket_bits = 15;

unsigned bits_for(std::size_t values) {
  unsigned bits = 0;
  while ((std::uint64_t{1} << bits) < values) ++bits;
  return bits;
}

/// More rounds in lanes would cost more than the passes of a radix sort.
constexpr std::size_t most_rounds = 40;

/// LSD radix sort of keys of `bits` bits, in three passes. The result is in `spare`.
void sort_by_radix(Kernels kernel, Buckets& buckets, std::span<std::uint32_t> keys,
                   std::uint32_t* spare, unsigned bits) {
  const unsigned digit = (bits + 2) / 3;
  const std::uint32_t mask = (1U << digit) - 1;
  if (keys.size() < mask / 8) {
    std::partial_sort_copy(keys.begin(), keys.end(), spare, spare + keys.size());
    return;
  }
  const auto pass = [&](unsigned shift, const std::uint32_t* from, std::uint32_t* to) {
    const auto key = [=](std::size_t i) { return (from[i] >> shift) & mask; };
    buckets.count(kernel, keys.size(), mask + 1, key);
    buckets.scatter(keys.size(), key,
                    [=](std::size_t i, std::size_t place) { to[place] = from[i]; });
  };
  pass(0, keys.data(), spare);
  pass(digit, spare, keys.data());
  pass(2 * digit, keys.data(), spare);
}

/// Sorts each run of equal `a` that is longer than `max_run`, found by probing at half that stride.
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

/// Splits a pair into a part number, `a >> shift`, and a key of the remaining bits.
struct PairSorter::Packing {
  unsigned shift, bits_b;
  std::size_t parts;

  Packing(const Input& input, std::size_t pairs) : bits_b(bits_for(input.size_b)) {
    const unsigned bits_a = bits_for(input.size_a);
    const unsigned part_bits = pairs <= largest_part ? 0 : bits_for(pairs / usual_part);
    shift = std::min(bits_a - std::min(part_bits, bits_a), 31 - bits_b);
    parts = ((input.size_a - 1) >> shift) + 1;
  }

  std::uint32_t key_of(Pair pair) const {
    return ((pair.a & ((1U << shift) - 1)) << bits_b) | pair.b;
  }
};

void PairSorter::partition(const Jobs& jobs, const Input& input, const Packing& packing) {
  const std::size_t parts = packing.parts;
  groups_ = parts <= 4096 ? input.lists.size() : 1;
  provide(next_, groups_ * parts);
  std::fill_n(next_.begin(), groups_ * parts, 0);
  const auto for_each_list = [&](auto body) {
    jobs.run(groups_, [&](std::size_t group, std::size_t /*slot*/) {
      for (const auto list : groups_ > 1 ? input.lists.subspan(group, 1) : input.lists) {
        body(list, &next_[group * parts]);
      }
    });
  };
  for_each_list([packing](std::span<const Pair> list, std::size_t* counts) {
    if (packing.parts == 1) {
      counts[0] += list.size();
      return;
    }
    for (const Pair pair : list) ++counts[pair.a >> packing.shift];
  });
  std::size_t start = 0;
  for (std::size_t part = 0; part < parts; ++part) {
    for (std::size_t group = 0; group < groups_; ++group) {
      start += std::exchange(next_[group * parts + part], start);
    }
  }
  for_each_list([packing, keys = keys_.data()](std::span<const Pair> list, std::size_t* next) {
    const Packing own = packing;
    if (own.parts == 1) {
      std::uint32_t* const to = keys + std::exchange(next[0], next[0] + list.size());
      for (std::size_t i = 0; i < list.size(); ++i) to[i] = own.key_of(list[i]);
      return;
    }
    for (const Pair pair : list) keys[next[pair.a >> own.shift]++] = own.key_of(pair);
  });
}

void PairSorter::sort_part(Kernels kernel, Scratch& scratch, std::span<std::uint32_t> keys,
                           const Packing& packing, std::size_t part, Pair* out) {
  const std::size_t size = keys.size();
  constexpr std::size_t margin = simd::max_lanes;
  provide(scratch.keys, size + 4 * margin);
  provide(scratch.spare, size + 4 * margin);
  std::uint32_t* const sorted = scratch.keys.data() + margin;

  const unsigned bits = packing.shift + packing.bits_b;
  const unsigned bucket_bits = std::min({bits_for(size), bits, most_bucket_bits});
  const auto bucket = [from = keys.data(), shift = bits - bucket_bits](std::size_t i) {
    return from[i] >> shift;
  };
  std::size_t rounds = 0;
  if (std::uint64_t{size} > UINT32_MAX) {
    std::partial_sort_copy(keys.begin(), keys.end(), sorted, sorted + size);
  } else if (rounds =
                 scratch.buckets.count(kernel, size, std::size_t{1} << bucket_bits, bucket).fullest;
             rounds <= most_rounds) {
    scratch.buckets.scatter(
        size, bucket,
        [=, from = keys.data()](std::size_t i, std::size_t place) { sorted[place] = from[i]; });
  } else {
    sort_by_radix(kernel, scratch.buckets, keys, sorted, bits);
    rounds = 0;
  }
  kernel.pairs().finish_sort(sorted, scratch.spare.data() + margin, size, rounds,
                             static_cast<std::uint32_t>(part << packing.shift), packing.bits_b,
                             out);
}

void PairSorter::provide_for(std::size_t pairs, const Jobs& jobs) {
  provide(keys_, pairs);
  provide(next_, jobs.slots_for(most_jobs) * (2 * pairs / usual_part + 1));
  scratch_.resize(std::max(scratch_.size(), jobs.slots_for(jobs_for(pairs))));
  // Room for any usual part, so that a scene that changes need not allocate.
  const std::size_t usual = std::min(keys_.size(), largest_part);
  for (Scratch& scratch : scratch_) {
    scratch.buckets.provide_buckets(
        std::clamp<std::size_t>(2 * usual, 2048, 1U << most_bucket_bits));
    provide(scratch.keys, usual + 4 * simd::max_lanes);
    provide(scratch.spare, usual + 4 * simd::max_lanes);
  }
}

void PairSorter::sort(Kernels kernel, const Jobs& jobs, const Input& input, std::span<Pair> out) {
  const std::size_t count = jobs_for(out.size());
  provide_for(out.size(), jobs);
  if (out.empty()) return;
  const Packing packing(input, out.size());
  partition(jobs, input, packing);

  const std::size_t* const ends = &next_[(groups_ - 1) * packing.parts];
  jobs.run(count, [&](std::size_t job, std::size_t slot) {
    Scratch& scratch = scratch_[slot];
    // A job sorts the parts that end in its share of the output.
    const simd::Range own = share_of(job, count, out.size());
    const std::size_t* end = std::upper_bound(ends, ends + packing.parts, own.begin);
    for (; end != ends + packing.parts && *end <= own.begin + own.size; ++end) {
      const std::size_t begin = end == ends ? 0 : end[-1];
      if (begin == *end) continue;
      sort_part(kernel, scratch, {keys_.data() + begin, *end - begin}, packing,
                static_cast<std::size_t>(end - ends), out.data() + begin);
    }
  });
}

void sort_runs(Kernels kernel, std::span<Pair> grouped) {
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
    kernel.pairs().rank_runs({a.data() + margin, b.data() + margin}, size, grouped.data() + at);
    at += size;
  }
}

}  // namespace graze::core
