#pragma once

// The fast way to all pairs: sweep and prune (Baraff, 1992) within horizontal strips.
//
// Each box is filed once, by `min_y`, into one of about sqrt(n) / 3 thin strips. The strips are
// taken bottom up. Each is sorted on whichever axis parts it best and swept in SIMD, together with
// the boxes carried over from below, which still reach into it. Two carried boxes have met before,
// so they are not paired again.
//
// Nothing is tuned to the boxes' size. The number of carried boxes measures it: strips are merged
// until they carry only a small share onwards, and an overfull strip is cut again over its own
// range. For layouts that defeat strips, the sweep counts its wasted work and gives up early.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "broad/box_sorter.hpp"
#include "broad/box_store.hpp"
#include "broad/source.hpp"

namespace graze::core {

class StripSweep {
 public:
  /// With `upright`, the strips are vertical.
  Outcome run(const PairSearch& search, bool upright);

 private:
  class Pass;

  BoxStore filed_, working_;
  BoxSorter sorter_;
  std::vector<float> floor_;
  std::vector<std::uint32_t> strip_ends_, candidates_;
};

}  // namespace graze::core
