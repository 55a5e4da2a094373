#pragma once

// The broad phase's input and output. The broad phase sees only bounds and indices, never shapes.

#include <cstddef>
#include <cstdint>

#include "base/dispatch.hpp"
#include "base/jobs.hpp"

namespace graze::core {

using simd::Bound;

/// Indexed items that each have a bound, unless they are invalid.
class BoxSource {
 public:
  /// Two items pair only if each one's mask shares a bit with the other's layers.
  BoxSource(std::size_t count, Bound best, simd::Field own_layers, simd::Field own_masks)
      : size(count), tightest(best), layers(own_layers), masks(own_masks) {}

  // `load` writes a range's valid bounds in order, tagged with their index and `flags`, and returns
  // their count. `bound` is `Bound::box` or `tightest`.

  virtual std::size_t load(simd::Range range, std::uint32_t flags, Bound bound,
                           simd::BoxColumns out) const = 0;
  virtual std::size_t load(simd::Range range, std::uint32_t flags, Bound bound,
                           simd::PackedBounds out) const = 0;

  /// The greatest width and height, as rounded, or the greatest radius of the `tightest` bounds.
  virtual Vec2 largest_size() const = 0;

  const std::size_t size;
  Bound tightest;
  const simd::Field layers, masks;

 protected:
  ~BoxSource() = default;
};

/// The kinds of bound by which a candidate's two shapes were found to overlap.
struct Tested {
  Bound a, b;
};

/// Receives candidates: pairs of indices whose bounds overlap, though their layers may not match.
/// Threads may fill separate lists, whose concatenation is the result.
class CandidateSink {
 public:
  /// Forgets all candidates, as another strategy takes over.
  virtual void restart(std::size_t lists) = 0;
  /// Returns the number of candidates accepted. May overwrite them.
  virtual std::size_t take(std::size_t list, simd::Candidates candidates, std::size_t size,
                           Tested tested) = 0;

  /// Lists the candidates between `rows`, out of `size` in all, and their near successors. An
  /// override may instead handle some of them at once, while their bounds are adjacent in memory.
  virtual std::size_t sweep_near(Kernels kernel, std::size_t /*list*/, Bound bound,
                                 const simd::SortedBounds& sorted, simd::Range rows,
                                 std::size_t /*size*/, simd::Candidates out) {
    return kernel.pairs().sweep_near(bound, sorted, rows, out);
  }

 protected:
  ~CandidateSink() = default;
};

/// A search stops soon after its accepted or its rejected candidates exceed these counts.
struct Limits {
  std::uint64_t accepted, rejected;
};

/// One search for pairs: between two sources or, if both are the same object, within one.
struct PairSearch {
  Kernels kernel;
  const BoxSource &a, &b;
  CandidateSink& sink;
  Limits limits;
  Jobs jobs;

  bool within_one() const { return &a == &b; }
  std::size_t rows() const { return a.size + (within_one() ? 0 : b.size); }
  /// The kind of bound for strategies that put both sources in one list.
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
