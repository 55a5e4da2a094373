#include "batch/narrow.hpp"

#include <array>

#include "batch/chunks.hpp"
#include "batch/shapes.hpp"
#include "reference/rules.hpp"

namespace graze {

namespace {

constexpr std::size_t batch = 256;

/// Chosen shapes of a view, copied side by side so that the element-wise kernel can test them.
class Gathered {
 public:
  Gathered(const simd::Shapes& from, const std::uint32_t* indices, std::size_t size)
      : shapes_(from) {
    const auto gather = [&](auto& to, const auto*& column) {
      const auto* source = column;
      for (std::size_t i = 0; i < size; ++i) to[i] = source[indices[i]];
      column = to.data();
    };
    replace_columns(shapes_, floats_, which_, gather);
  }

  const simd::Shapes& shapes() const { return shapes_; }

 private:
  simd::Shapes shapes_;
  alignas(64) std::array<std::array<float, batch>, 4> floats_;
  std::array<std::uint32_t, batch> which_;
};

bool boxes_are_exact(const simd::Shapes& a, const simd::Shapes& b) {
  return a.kind == simd::Kind::rect && b.kind == simd::Kind::rect;
}

}  // namespace

bool overlap_at(const simd::Shapes& a, std::size_t i, const simd::Shapes& b, std::size_t j) {
  return boxes_are_exact(a, b) || with_shape(a, i, [&](const auto& p) {
           return with_shape(b, j, [&](const auto& q) { return reference::overlap(p, q); });
         });
}

std::size_t keep_overlapping(const simd::Kernels& kernel, const simd::Shapes& a,
                             const simd::Shapes& b, simd::Candidates candidates, std::size_t size) {
  if (boxes_are_exact(a, b)) return size;
  std::size_t kept = 0;
  for_each_chunk(size, batch, [&](simd::Range range) {
    const Gathered from_a(a, candidates.a + range.begin, range.size);
    const Gathered from_b(b, candidates.b + range.begin, range.size);
    std::array<std::uint8_t, batch> hits;
    kernel.overlap_each(from_a.shapes(), from_b.shapes(), range.size, hits.data());
    for (std::size_t i = 0; i < range.size; ++i) {
      candidates.a[kept] = candidates.a[range.begin + i];
      candidates.b[kept] = candidates.b[range.begin + i];
      kept += hits[i];
    }
    return true;
  });
  return kept;
}

}  // namespace graze
