#pragma once

// The two ends of the broad phase. It sees only boxes and indices, and knows no kind of shape.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "simd/kernels.hpp"

namespace graze::core {

/// Numbered things that each have a box, or none if they are invalid.
class BoxSource {
 public:
  /// Two things pair only if each one's mask shares a bit with the other's layers.
  BoxSource(std::size_t count, simd::Field own_layers, simd::Field own_masks)
      : size(count), layers(own_layers), masks(own_masks) {}

  /// Writes the boxes of a range in order, tagged with their index and `flags`. Returns how many.
  virtual std::size_t load(simd::Range range, std::uint32_t flags, simd::BoxColumns out) const = 0;

  const std::size_t size;
  const simd::Field layers, masks;

 protected:
  ~BoxSource() = default;
};

/// Takes pairs of indices whose boxes overlap. Their layers may still not match.
class CandidateSink {
 public:
  /// Forgets all candidates, as another strategy takes over.
  virtual void restart() = 0;
  /// May overwrite the candidates. Returning false ends the search.
  virtual bool take(simd::Candidates candidates, std::size_t size) = 0;
  /// Runs the kernel `probe_cells`, or one that lists fewer of the sink's rejects. The probes are
  /// from the first source if `first_probes`.
  virtual simd::Progress probe_cells(bool first_probes, const simd::CellProbes& cells,
                                     simd::Progress from, simd::Progress limit,
                                     simd::Candidates out) = 0;

  /// How much more work a strategy may do, having `spent` some to get through `done` of `total`
  /// boxes, before the tree would be faster. Pairs pay for work, and rejected candidates count as
  /// work.
  std::size_t budget(std::uint64_t spent, std::uint64_t done, std::uint64_t total) const {
    constexpr std::uint64_t work_per_box = 16;
    const std::uint64_t allowed = work_per_box * done + 2 * total + accepted_;
    const std::uint64_t left = allowed - std::min(allowed, spent + rejected_);
    return static_cast<std::size_t>(std::min<std::uint64_t>(left, 1U << 30U));
  }

 protected:
  ~CandidateSink() = default;

  /// Since the last `restart`, for `take` to keep.
  std::uint64_t accepted_ = 0;
  std::uint64_t rejected_ = 0;
};

/// One search for pairs: between two sources or, if both are the same object, within one.
struct PairSearch {
  const simd::Kernels& kernel;
  const BoxSource &a, &b;
  CandidateSink& sink;

  bool within_one() const { return &a == &b; }
};

enum class Outcome { complete, stopped_by_sink, gave_up };

/// Kernels stop for `CandidateSink::take` once they have found this many candidates.
inline constexpr std::size_t candidate_batch = 1024;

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
