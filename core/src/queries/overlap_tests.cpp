#include "queries/overlap_tests.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/blocks.hpp"
#include "base/scratch.hpp"
#include "base/work.hpp"
#include "narrow/overlap.hpp"

namespace graze::core {

namespace {

constexpr std::size_t judged_at_once = 1024;

/// Calls `take(row, overlapping)` for each of at most a batch of candidates.
template <class Take>
void decide(const simd::Kernels& kernel, const simd::Shapes& a, const simd::Shapes& b,
            simd::Candidates candidates, std::size_t size, Take take) {
  std::array<simd::Verdict, judged_at_once> verdicts;
  kernel.judge_pairs(a, b, candidates, size, verdicts.data());
  const auto figure = [](const simd::Shapes& view, std::uint32_t i) {
    return with_shape(view, i, [](const ShapeRef& shape) { return Figure(shape); });
  };
  for (std::size_t row = 0; row < size; ++row) {
    bool overlapping = verdicts[row] == simd::Verdict::overlapping;
    if (verdicts[row] == simd::Verdict::undecided) [[unlikely]] {
      ++work.undecided;
      overlapping = figures_overlap(figure(a, candidates.a[row]), figure(b, candidates.b[row]));
    }
    take(row, overlapping);
  }
}

}  // namespace

void overlap_one(const simd::Kernels& kernel, const simd::Shapes& one, const simd::Shapes& many,
                 simd::Range range, std::uint32_t mask, simd::Word* words) {
  if (!turns_in(one) && !turns_in(many)) return kernel.overlap_one(one, many, range, mask, words);
  const Rect box = with_shape(one, 0, [](const auto& shape) { return padded(shape).box; });
  kernel.cull_one(box, many, range, mask, words);
  std::array<std::uint32_t, judged_at_once> zeros{};
  std::array<std::uint32_t, judged_at_once + simd::max_lanes> near;
  // Few pass as a rule, so those of the whole range mostly share their blocks of lanes.
  const std::size_t step =
      kernel.count_bits(words, range) <= judged_at_once ? range.size : judged_at_once;
  for_each_chunk(range.size, step, [&](simd::Range rows) {
    const std::size_t size = kernel.list_bits(words + rows.begin / simd::word_bits,
                                              {range.begin + rows.begin, rows.size}, near.data());
    decide(kernel, one, many, {zeros.data(), near.data()}, size,
           [&](std::size_t row, bool overlapping) {
             const std::size_t bit = near[row] - range.begin;
             words[bit / simd::word_bits] ^= simd::Word{!overlapping} << (bit % simd::word_bits);
           });
    return true;
  });
}

void overlap_each(const simd::Kernels& kernel, const simd::Shapes& a, const simd::Shapes& b,
                  std::uint8_t* out) {
  if (!turns_in(a) && !turns_in(b)) return kernel.overlap_each(a, b, out);
  std::array<std::uint32_t, judged_at_once> rows;
  for_each_chunk(a.size, judged_at_once, [&](simd::Range range) {
    std::iota(rows.data(), rows.data() + range.size, static_cast<std::uint32_t>(range.begin));
    decide(kernel, a, b, {rows.data(), rows.data()}, range.size,
           [to = out + range.begin](std::size_t row, bool overlapping) {
             to[row] = overlapping ? 1 : 0;
           });
    return true;
  });
}

std::size_t keep_overlapping(const simd::Kernels& kernel, const simd::Shapes& a,
                             const simd::Shapes& b, simd::Candidates candidates, std::size_t size) {
  if (!turns_in(a) && !turns_in(b)) return kernel.keep_overlapping(a, b, candidates, size);
  std::size_t kept = 0;
  for_each_chunk(size, judged_at_once, [&](simd::Range range) {
    const simd::Candidates own{candidates.a + range.begin, candidates.b + range.begin};
    decide(kernel, a, b, own, range.size, [&](std::size_t row, bool overlapping) {
      candidates.a[kept] = own.a[row];
      candidates.b[kept] = own.b[row];
      kept += overlapping ? 1 : 0;
    });
    return true;
  });
  return kept;
}

}  // namespace graze::core
