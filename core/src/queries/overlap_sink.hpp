#pragma once

#include <cstddef>
#include <cstdint>
#include <graze/pairs.hpp>
#include <vector>

#include "base/work.hpp"
#include "queries/pair_writer.hpp"
#include "queries/shape_boxes.hpp"

namespace graze::core {

/// The checked input of one `find`. Within one view, both sides are the same object.
struct PairJob {
  const simd::Kernels& kernel;
  const ShapeBoxes &a, &b;

  bool within_one() const { return &a == &b; }
};

/// Turns candidates into the pair list: layers, then the exact test, then the limits.
class OverlapSink final : public CandidateSink {
 public:
  /// Ends the search once there are more than `most_pairs`, or more than `most_rejected` misses.
  OverlapSink(const PairJob& job, std::vector<Pair>& pairs, std::size_t most_pairs,
              std::uint64_t most_rejected)
      : job_(job),
        writer_(job.kernel, pairs),
        most_pairs_(most_pairs),
        most_rejected_(most_rejected) {}

  void restart() override {
    writer_.restart();
    accepted_ = 0;
    rejected_ = 0;
    exact_ = false;
  }

  bool take(simd::Candidates candidates, std::size_t size) override {
    std::size_t kept = keep_matching_layers(candidates, size);
    if (!exact_)
      kept = job_.kernel.keep_overlapping(job_.a.shapes, job_.b.shapes, candidates, kept);
    work.steps += size;
    rejected_ += size - kept;
    const std::size_t room = most_pairs_ - writer_.size();
    writer_.append(candidates, kept < room ? kept : room);
    accepted_ = writer_.size();
    return kept <= room && rejected_ <= most_rejected_;
  }

  /// Rects are their own boxes, so circles that probe them can have their exact test at once.
  simd::Progress probe_cells(bool first_probes, const simd::CellProbes& cells, simd::Progress from,
                             simd::Progress limit, simd::Candidates out) override {
    const simd::Shapes& probes = first_probes ? job_.a.shapes : job_.b.shapes;
    const simd::Shapes& filed = first_probes ? job_.b.shapes : job_.a.shapes;
    exact_ = probes.kind == simd::Kind::circle && filed.kind == simd::Kind::rect;
    return exact_ ? job_.kernel.probe_cells_with_circles(probes, cells, from, limit, out)
                  : job_.kernel.probe_cells(cells, from, limit, out);
  }

 private:
  std::size_t keep_matching_layers(simd::Candidates candidates, std::size_t size) const {
    const BoxSource& a = job_.a;
    const BoxSource& b = job_.b;
    if (is_all_layers(a.layers) && is_all_layers(a.masks) && is_all_layers(b.layers) &&
        is_all_layers(b.masks)) {
      return size;
    }
    const WordReader layers_a(a.layers);
    const WordReader masks_a(a.masks);
    const WordReader layers_b(b.layers);
    const WordReader masks_b(b.masks);
    return keep_if(candidates, size, [=](std::uint32_t i, std::uint32_t j) {
      return all((masks_a[i] & layers_b[j]) != 0, (masks_b[j] & layers_a[i]) != 0);
    });
  }

  const PairJob& job_;
  PairWriter writer_;
  std::size_t most_pairs_;
  std::uint64_t most_rejected_;
  /// Whether the candidates are known to overlap.
  bool exact_ = false;
};

}  // namespace graze::core
