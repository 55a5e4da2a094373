#pragma once

#include <bit>
#include <utility>

#include "base/dispatch.hpp"
#include "base/work.hpp"
#include "geometry/overlap.hpp"
#include "shapes/view.hpp"

namespace graze::core {

inline constexpr std::size_t judged_at_once = simd::Verdicts::most;

/// One overlap bit for each of up to `judged_at_once` candidates.
class OverlapBits {
 public:
  OverlapBits(Kernels kernel, const simd::Shapes& a, const simd::Shapes& b,
              simd::Candidates candidates, std::size_t size) {
    kernel.convex().judge_pairs(a, b, candidates, size, verdicts_);
    settle(a, b, size,
           [&](std::size_t row) { return std::pair(candidates.a[row], candidates.b[row]); });
  }

  /// Tests `a[i]` against `b[i]`.
  OverlapBits(Kernels kernel, const simd::Shapes& a, const simd::Shapes& b, simd::Range range) {
    kernel.convex().judge_each(a, b, range, verdicts_);
    settle(a, b, range.size,
           [&](std::size_t row) { return std::pair(range.begin + row, range.begin + row); });
  }

  /// The bits from `row` to the end of its word, with the bit of `row` lowest.
  simd::Word from(std::size_t row) const {
    return verdicts_.overlapping[row / simd::word_bits] >> (row % simd::word_bits);
  }

 private:
  template <class Indices>
  void settle(const simd::Shapes& a, const simd::Shapes& b, std::size_t size, Indices indices) {
    const auto generic = [](const simd::Shapes& view, std::size_t i) {
      return with_shape(view, i, [](const ShapeRef& shape) { return GenericShape(shape); });
    };
    for (std::size_t word = 0; word * simd::word_bits < size; ++word) {
      for (simd::Word left = verdicts_.undecided[word]; left != 0; left &= left - 1) {
        const auto bit = static_cast<std::size_t>(std::countr_zero(left));
        const auto [i, j] = indices(word * simd::word_bits + bit);
        ++work.undecided;
        verdicts_.overlapping[word] |= simd::Word{generic_overlap(generic(a, i), generic(b, j))}
                                       << bit;
      }
    }
  }

  simd::Verdicts verdicts_;
};

}  // namespace graze::core
