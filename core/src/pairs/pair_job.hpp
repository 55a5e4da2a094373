#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <graze/pairs.hpp>
#include <vector>

#include "batch/narrow.hpp"
#include "batch/shapes.hpp"
#include "pairs/pair_writer.hpp"

namespace graze {

/// The checked input of one `find`. Within one view, both sides are that view.
struct PairJob {
  const simd::Kernels& kernel;
  simd::Shapes a, b;
  const std::uint32_t *masks_a, *masks_b;
  bool one_view;

  bool filtered() const {
    return a.layers != nullptr || b.layers != nullptr || masks_a != nullptr || masks_b != nullptr;
  }

  bool layers_match(std::uint32_t i, std::uint32_t j) const {
    const bool a_sees_b = (word_at(masks_a, i) & word_at(b.layers, j)) != 0;
    const bool b_sees_a = (word_at(masks_b, j) & word_at(a.layers, i)) != 0;
    return a_sees_b && b_sees_a;
  }
};

enum class Outcome { complete, too_many_pairs, gave_up };

/// Kernels stop for `PairOutput::take` once they have found this many candidates.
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

/// Turns candidates into the pair list: layers, then the exact test, then the limit.
class PairOutput {
 public:
  PairOutput(const PairJob& job, std::vector<Pair>& pairs, std::size_t limit)
      : job_(job), writer_(job.kernel, pairs), limit_(limit) {}

  /// `exact` candidates are known to overlap. Returns false once there are more pairs than the
  /// limit.
  bool take(simd::Candidates candidates, std::size_t size, bool exact = false) {
    std::size_t kept = size;
    if (job_.filtered()) {
      kept = keep_if(candidates, kept,
                     [&](std::uint32_t i, std::uint32_t j) { return job_.layers_match(i, j); });
    }
    if (!exact) kept = keep_overlapping(job_.kernel, job_.a, job_.b, candidates, kept);
    rejected_ += size - kept;
    const std::size_t room = limit_ - writer_.size();
    writer_.append(candidates, kept < room ? kept : room);
    return kept <= room;
  }

  /// How much more `work` a search may do, having got through `done` of `total` boxes, before the
  /// tree would be faster. Pairs pay for work, and rejected candidates count as work.
  std::size_t budget(std::uint64_t work, std::uint64_t done, std::uint64_t total) const {
    constexpr std::uint64_t work_per_box = 16;
    const std::uint64_t allowed = work_per_box * done + 2 * total + writer_.size();
    const std::uint64_t left = allowed - std::min(allowed, work + rejected_);
    return static_cast<std::size_t>(std::min<std::uint64_t>(left, 1U << 30U));
  }

 private:
  const PairJob& job_;
  PairWriter writer_;
  std::size_t limit_;
  std::uint64_t rejected_ = 0;
};

}  // namespace graze
