#pragma once

// The two ends of the broad phase. It sees only bounds and indices, and knows no kind of shape.

#include <cstddef>
#include <cstdint>

#include "base/jobs.hpp"
#include "simd/kernels.hpp"

namespace graze::core {

using simd::Bound;

/// Numbered things that each have a box, or none if they are invalid.
class BoxSource {
 public:
  /// Two things pair only if each one's mask shares a bit with the other's layers.
  BoxSource(std::size_t count, Bound best, simd::Field own_layers, simd::Field own_masks)
      : size(count), tightest(best), layers(own_layers), masks(own_masks) {}

  // These write the bounds of a range in order, tagged with their index and `flags`, and return
  // how many. The `bound` is a box, or the `tightest`.

  virtual std::size_t load(simd::Range range, std::uint32_t flags, Bound bound,
                           simd::BoxColumns out) const = 0;
  virtual std::size_t load(simd::Range range, std::uint32_t flags, Bound bound,
                           simd::Records out) const = 0;

  /// Of the tightest bounds: the greatest width and height, as rounded, or the greatest radius.
  virtual Vec2 largest_size() const = 0;

  const std::size_t size;
  const Bound tightest;
  const simd::Field layers, masks;

 protected:
  ~BoxSource() = default;
};

/// The bounds by which the two sides of a candidate were found to overlap.
struct Tested {
  Bound a, b;
};

/// Takes pairs of indices whose bounds overlap. Their layers may still not match. It keeps its
/// results in lists that different threads may fill, and that count in order as one.
class CandidateSink {
 public:
  /// Forgets all candidates, as another strategy takes over.
  virtual void restart(std::size_t lists) = 0;
  /// May overwrite the candidates. Returns how many it accepts.
  virtual std::size_t take(std::size_t list, simd::Candidates candidates, std::size_t size,
                           Tested tested) = 0;

  /// Lists the candidates of some `rows` out of `size` with their near successors. A sink may
  /// instead deal with some of them here, where their bounds lie side by side.
  virtual std::size_t sweep_near(const simd::Kernels& kernel, std::size_t /*list*/, Bound bound,
                                 const simd::SortedBounds& sorted, simd::Range rows,
                                 std::size_t /*size*/, simd::Candidates out) {
    return kernel.sweep_near(bound, sorted, rows, out);
  }

 protected:
  ~CandidateSink() = default;
};

/// A search ends soon after there are more candidates of either kind.
struct Limits {
  std::uint64_t accepted, rejected;
};

/// One search for pairs: between two sources or, if both are the same object, within one.
struct PairSearch {
  const simd::Kernels& kernel;
  const BoxSource &a, &b;
  CandidateSink& sink;
  Limits limits;
  Jobs jobs;

  bool within_one() const { return &a == &b; }
  std::size_t rows() const { return a.size + (within_one() ? 0 : b.size); }
  /// For strategies that mix both sources.
  Bound shared_bound() const { return a.tightest == b.tightest ? a.tightest : Bound::box; }
  std::uint32_t flags_of(const BoxSource& source) const {
    return within_one() ? 0 : &source == &a ? simd::first_view_flag : simd::second_view_flag;
  }
};

/// Moves the candidates that pass `test(a, b)` to the front, in order; returns how many they are.
template <class Test>
std::size_t keep_if(simd::Candidates candidates, std::size_t size, Test test) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < size; ++i) {
    const std::uint32_t a = candidates.a[kept] = candidates.a[i];
    const std::uint32_t b = candidates.b[kept] = candidates.b[i];
    kept += test(a, b) ? 1U : 0U;
  }
  return kept;
}

}  // namespace graze::core
