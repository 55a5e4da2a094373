#pragma once

// Chooses the way to all pairs of boxes. Each choice depends only on the input, never on the back
// end or on earlier calls, so even the order of the candidates is the same everywhere.

#include "broad/box_tree.hpp"
#include "broad/cell_lookup.hpp"
#include "broad/source.hpp"
#include "broad/strip_sweep.hpp"

namespace graze::core {

/// Holds only scratch memory.
class BroadPhase {
 public:
  /// Hands the sink each pair once; within one source, with `a < b`. Returns false if the sink did.
  bool run(const PairSearch& search);

 private:
  Outcome search_tree(const PairSearch& search);

  CellLookup cells_;
  StripSweep strips_;
  BoxTree tree_;
};

}  // namespace graze::core
