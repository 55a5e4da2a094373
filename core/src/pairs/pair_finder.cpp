// Chooses the way to the pairs. Each choice depends only on the input, never on the back end or on
// earlier calls, so even the unsorted order is the same everywhere.

#include <algorithm>
#include <functional>
#include <graze/pairs.hpp>

#include "batch/dispatch.hpp"
#include "batch/visitor.hpp"
#include "index/box_tree.hpp"
#include "pairs/cell_lookup.hpp"
#include "pairs/partner_cap.hpp"
#include "pairs/strip_sweep.hpp"
#include "sort/pair_sorter.hpp"

namespace graze {

namespace {

/// Up to this many pairs per shape, listing all and thinning them beats searching for partners.
constexpr std::size_t sparse_crowd = 12;

const std::uint32_t* checked_masks(const char* name, std::span<const std::uint32_t> masks,
                                   const simd::Shapes& shapes) {
  require_length_or_empty(name, masks.size(), shapes.size);
  return masks.empty() ? nullptr : masks.data();
}

}  // namespace

struct PairFinder::Scratch {
  CellLookup cells;
  StripSweep strips;
  BoxTree tree;
  PairSorter sorter;
  PartnerCap cap;

  Status find(const PairJob& job, std::vector<Pair>& pairs, const PairOptions& options) {
    if (options.max_partners < std::max(job.a.size, job.b.size)) {
      return find_capped(job, pairs, options);
    }
    const Status status = find_unsorted(job, pairs, options.max_pairs);
    if (options.order == Order::sorted) sorter.sort(pairs, job.a.size, job.b.size);
    return status;
  }

  Status find_unsorted(const PairJob& job, std::vector<Pair>& pairs, std::size_t limit) {
    // Each way that gives up hands over to a slower one that copes with more.
    Outcome outcome = Outcome::gave_up;
    const auto attempt = [&](auto way) {
      if (outcome != Outcome::gave_up) return;
      PairOutput output(job, pairs, limit);
      outcome = way(output);
    };
    if (CellLookup::suits(job)) attempt([&](PairOutput& output) { return cells.run(job, output); });
    attempt([&](PairOutput& output) { return strips.run(job, false, output); });
    attempt([&](PairOutput& output) { return strips.run(job, true, output); });
    attempt([&](PairOutput& output) { return search_tree(job, output); });
    return outcome == Outcome::complete ? Status::ok : Status::too_many_pairs;
  }

  /// Adapts to any layout and prunes by layer, so it never gives up.
  Outcome search_tree(const PairJob& job, PairOutput& output) {
    tree.build(job.kernel, job.b, job.masks_b);
    auto take = [&](simd::Candidates candidates, std::size_t size) {
      if (job.one_view) size = keep_if(candidates, size, std::less<>());
      return output.take(candidates, size);
    };
    const simd::Filters filters{all_layers, job.masks_a, job.a.layers, false};
    return tree.collect(job.kernel, job.a, filters, sink(take)) ? Outcome::complete
                                                                : Outcome::too_many_pairs;
  }

  Status find_capped(const PairJob& job, std::vector<Pair>& pairs, const PairOptions& options) {
    const std::size_t few = sparse_crowd * std::max(job.a.size, job.b.size);
    if (find_unsorted(job, pairs, few) == Status::ok) {
      sorter.sort(pairs, job.a.size, job.b.size);
      cap.thin(job, options.max_partners, pairs);
    } else {
      cap.search(job, options.max_partners, options.max_pairs, tree, pairs);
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

Status PairFinder::find(const AnyView& shapes, std::vector<Pair>& pairs,
                        const PairOptions& options) {
  const simd::Shapes view = lowered(shapes);
  const std::uint32_t* masks = checked_masks("PairOptions::masks", options.masks, view);
  require_length("PairOptions::masks_b, with only one view,", options.masks_b.size(), 0);
  if (scratch_ == nullptr) scratch_ = std::make_unique<Scratch>();
  return scratch_->find({kernels(), view, view, masks, masks, true}, pairs, options);
}

Status PairFinder::find(const AnyView& a, const AnyView& b, std::vector<Pair>& pairs,
                        const PairOptions& options) {
  PairJob job{kernels(), lowered(a), lowered(b), nullptr, nullptr, false};
  job.masks_a = checked_masks("PairOptions::masks", options.masks, job.a);
  job.masks_b = checked_masks("PairOptions::masks_b", options.masks_b, job.b);
  if (scratch_ == nullptr) scratch_ = std::make_unique<Scratch>();
  return scratch_->find(job, pairs, options);
}

}  // namespace graze
