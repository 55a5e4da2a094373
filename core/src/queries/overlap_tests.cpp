#include "queries/overlap_tests.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "base/blocks.hpp"
#include "base/scratch.hpp"
#include "base/work.hpp"
#include "narrow/overlap.hpp"

namespace graze::core {

namespace {

constexpr std::size_t judged_at_once = simd::Verdicts::most;

/// Which of at most a batch of candidates overlap.
class Decided {
 public:
  Decided(const simd::Kernels& kernel, const simd::Shapes& a, const simd::Shapes& b,
          simd::Candidates candidates, std::size_t size) {
    kernel.judge_pairs(a, b, candidates, size, verdicts_);
    const auto figure = [](const simd::Shapes& view, std::uint32_t i) {
      return with_shape(view, i, [](const ShapeRef& shape) { return Figure(shape); });
    };
    for (std::size_t word = 0; word * simd::word_bits < size; ++word) {
      simd::Word& overlapping = verdicts_.overlapping[word];
      for (simd::Word left = verdicts_.undecided[word] & ~overlapping; left != 0;
           left &= left - 1) {
        const auto bit = static_cast<std::size_t>(std::countr_zero(left));
        const std::size_t row = word * simd::word_bits + bit;
        ++work.undecided;
        overlapping |=
            simd::Word{figures_overlap(figure(a, candidates.a[row]), figure(b, candidates.b[row]))}
            << bit;
      }
    }
  }

  /// The bit of this row is the lowest.
  simd::Word from(std::size_t row) const {
    return verdicts_.overlapping[row / simd::word_bits] >> (row % simd::word_bits);
  }

 private:
  simd::Verdicts verdicts_;
};

constexpr auto bits_as_bytes = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (std::size_t i = 0; i < 8 * table.size(); ++i) table[i / 8][i % 8] = (i / 8 >> (i % 8)) & 1U;
  return table;
}();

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
    const Decided found(kernel, one, many, {zeros.data(), near.data()}, size);
    for (std::size_t row = 0; row < size; ++row) {
      const std::size_t bit = near[row] - range.begin;
      words[bit / simd::word_bits] ^= (~found.from(row) & 1U) << (bit % simd::word_bits);
    }
    return true;
  });
}

void overlap_each(const simd::Kernels& kernel, const simd::Shapes& a, const simd::Shapes& b,
                  std::uint8_t* out) {
  if (!turns_in(a) && !turns_in(b)) return kernel.overlap_each(a, b, out);
  std::array<std::uint32_t, judged_at_once> rows;
  for_each_chunk(a.size, judged_at_once, [&](simd::Range range) {
    std::iota(rows.data(), rows.data() + range.size, static_cast<std::uint32_t>(range.begin));
    const Decided found(kernel, a, b, {rows.data(), rows.data()}, range.size);
    std::array<std::uint8_t, judged_at_once> bytes;
    for (std::size_t row = 0; row < range.size; row += 8) {
      std::copy_n(bits_as_bytes[found.from(row) & 255U].data(), 8, bytes.data() + row);
    }
    std::copy_n(bytes.data(), range.size, out + range.begin);
    return true;
  });
}

std::size_t keep_overlapping(const simd::Kernels& kernel, const simd::Shapes& a,
                             const simd::Shapes& b, simd::Candidates candidates, std::size_t size) {
  if (!turns_in(a) && !turns_in(b)) return kernel.keep_overlapping(a, b, candidates, size);
  std::size_t kept = 0;
  for_each_chunk(size, judged_at_once, [&](simd::Range range) {
    const simd::Candidates own{candidates.a + range.begin, candidates.b + range.begin};
    const Decided found(kernel, a, b, own, range.size);
    for (std::size_t row = 0; row < range.size; ++row) {
      candidates.a[kept] = own.a[row];
      candidates.b[kept] = own.b[row];
      kept += (found.from(row) & 1U) != 0 ? 1 : 0;
    }
    return true;
  });
  return kept;
}

}  // namespace graze::core
