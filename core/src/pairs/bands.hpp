#pragma once

// The default broad-phase strategy. A large input is binned, chunk by chunk, into bands that fit
// the cache, and `Strips` then runs sweep and prune on each band. Both steps run as jobs. Gives up
// if no choice of bands separates the boxes.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "pairs/strips.hpp"

namespace graze::core {

class Bands {
 public:
  Outcome run(const PairSearch& search);

 private:
  bool cut(const PairSearch& search, const simd::Grid& bands);
  Outcome sweep(const PairSearch& search, std::size_t bands);

  /// One per thread slot.
  std::vector<Strips> strips_;
  /// Each chunk, sorted by band, with room for twice its rows. `starts_` has the bands' offsets.
  PackedStore store_;
  simd::PackedBounds chunks_{};
  std::size_t chunk_rows_ = 0, chunk_count_ = 0;
  std::vector<std::uint32_t> starts_;
  /// Prefix sums of the bands' sizes.
  std::vector<std::size_t> before_;
};

}  // namespace graze::core
