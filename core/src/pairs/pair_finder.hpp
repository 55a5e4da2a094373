#pragma once

// What the calls of a `PairFinder` share. Each call has a source file of its own, so that a game
// links only the kernels of those that it makes.

#include <graze/pairs.hpp>
#include <memory>

#include "pairs/crowd_separator.hpp"
#include "pairs/pair_memory.hpp"
#include "pairs/partner_cap.hpp"
#include "pairs/swept_pairs.hpp"

namespace graze {

struct PairFinder::Scratch {
  core::PairLister lister;
  core::PairMemory memory;
  core::PartnerCap cap;
  core::SweptPairs sweeps;
  core::CrowdSeparator separation;

  static Scratch& of(PairFinder& finder);

  /// `PairFinder::find`, once the views are checked.
  Status find(const core::PairJob& job, std::vector<Pair>& pairs, const PairOptions& options);
};

namespace core {

/// The bounds of a view, with checked masks. `name` is that of the masks.
ShapeBoxes boxes_of(Kernels kernel, const ShapeView& view, const char* name,
                    const Column<std::uint32_t>& masks, const simd::Shapes* moves = nullptr);
/// The same for a call within one view.
ShapeBoxes only_boxes(Kernels kernel, const ShapeView& view, const PairOptions& options,
                      const simd::Shapes* moves = nullptr);
/// Throws if a search has passed the default limit on pairs.
Status checked(Status status, const PairOptions& options);

}  // namespace core

}  // namespace graze
