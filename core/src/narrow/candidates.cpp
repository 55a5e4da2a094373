// The exact test of a broad phase's candidates.

#include "base/scratch.hpp"
#include "narrow/overlap_bits.hpp"
#include "narrow/overlaps.hpp"

namespace graze::core {

std::size_t keep_overlapping(Kernels kernel, const simd::Shapes& a, const simd::Shapes& b,
                             simd::Candidates candidates, std::size_t size) {
  if (!is_generic(a) && !is_generic(b))
    return kernel.pairs().keep_overlapping(a, b, candidates, size);
  std::size_t kept = 0;
  for_each_chunk(size, judged_at_once, [&](simd::Range range) {
    const simd::Candidates own{candidates.a + range.begin, candidates.b + range.begin};
    const OverlapBits found(kernel, a, b, own, range.size);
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
