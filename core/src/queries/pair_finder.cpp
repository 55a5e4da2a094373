#include <algorithm>
#include <graze/pairs.hpp>

#include "base/dispatch.hpp"
#include "broad/broad_phase.hpp"
#include "broad/pair_sorter.hpp"
#include "queries/overlap_sink.hpp"
#include "queries/partner_cap.hpp"

namespace graze {

using namespace core;

namespace {

/// Up to this many pairs or misses per shape, listing all and thinning them beats searching for
/// partners.
constexpr std::size_t sparse_crowd = 12;

ShapeBoxes boxes_with_masks(const ShapeView& view, const char* name,
                            std::span<const std::uint32_t> masks) {
  const simd::Shapes& shapes = lowered(view);
  return {kernels(), shapes, shapes.layers, optional_words(name, masks, shapes.size)};
}

}  // namespace

struct PairFinder::Scratch {
  BroadPhase broad_phase;
  PairSorter sorter;
  PartnerCap cap;

  Status find(const PairJob& job, std::vector<Pair>& pairs, const PairOptions& options) {
    if (options.max_partners < std::max(job.a.size, job.b.size)) {
      return find_capped(job, pairs, options);
    }
    const bool complete = list(job, pairs, options.max_pairs, UINT64_MAX);
    if (options.order == Order::sorted) sorter.sort(pairs, job.a.size, job.b.size);
    return complete ? Status::ok : Status::too_many_pairs;
  }

  bool list(const PairJob& job, std::vector<Pair>& pairs, std::size_t most_pairs,
            std::uint64_t most_rejected) {
    OverlapSink overlaps(job, pairs, most_pairs, most_rejected);
    return broad_phase.run({job.kernel, job.a, job.b, overlaps});
  }

  Status find_capped(const PairJob& job, std::vector<Pair>& pairs, const PairOptions& options) {
    const std::size_t few = sparse_crowd * std::max(job.a.size, job.b.size);
    if (list(job, pairs, few, few)) {
      sorter.sort(pairs, job.a.size, job.b.size);
      cap.thin(job, options.max_partners, pairs);
    } else {
      cap.search(job, options.max_partners, options.max_pairs, pairs);
    }
    if (pairs.size() <= options.max_pairs) return Status::ok;
    pairs.resize(options.max_pairs);
    return Status::too_many_pairs;
  }
};

PairFinder::PairFinder() noexcept = default;
PairFinder::PairFinder(const PairFinder& /*other*/) noexcept {}
PairFinder::PairFinder(PairFinder&& other) noexcept = default;
PairFinder& PairFinder::operator=(const PairFinder& /*other*/) noexcept { return *this; }
PairFinder& PairFinder::operator=(PairFinder&& other) noexcept = default;
PairFinder::~PairFinder() = default;

Status PairFinder::find(const ShapeView& shapes, std::vector<Pair>& pairs,
                        const PairOptions& options) {
  const ShapeBoxes boxes = boxes_with_masks(shapes, "PairOptions::masks", options.masks);
  require_length("PairOptions::masks_b, with only one view,", options.masks_b.size(), 0);
  if (scratch_ == nullptr) scratch_ = std::make_unique<Scratch>();
  return scratch_->find({kernels(), boxes, boxes}, pairs, options);
}

Status PairFinder::find(const ShapeView& a, const ShapeView& b, std::vector<Pair>& pairs,
                        const PairOptions& options) {
  const ShapeBoxes boxes_a = boxes_with_masks(a, "PairOptions::masks", options.masks);
  const ShapeBoxes boxes_b = boxes_with_masks(b, "PairOptions::masks_b", options.masks_b);
  if (scratch_ == nullptr) scratch_ = std::make_unique<Scratch>();
  return scratch_->find({kernels(), boxes_a, boxes_b}, pairs, options);
}

}  // namespace graze
