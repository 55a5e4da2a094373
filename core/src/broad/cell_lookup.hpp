#pragma once

// The strategy for many small things against far fewer: bullets against walls. The many are never
// sorted. The few are grown by the size of the largest of the many and filed in every grid cell
// that they then reach, so each of the many looks into just one cell. It gives up where the filing
// or the cells would be too large.

#include <vector>

#include "broad/box_store.hpp"
#include "broad/filing.hpp"
#include "broad/outlet.hpp"

namespace graze::core {

class CellLookup {
 public:
  static bool suits(const PairSearch& search);

  Outcome run(const PairSearch& search);

 private:
  RecordStore loaded_, filed_;
  Filing filing_;
  /// By slot.
  std::vector<CandidateStore> candidates_;
};

}  // namespace graze::core
