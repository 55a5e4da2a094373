#include "index/sort_runs.hpp"

#include <algorithm>
#include <array>

namespace graze {

namespace {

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

}  // namespace graze
