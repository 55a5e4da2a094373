#pragma once

// The usual way to all pairs. A large input is cut into bands that fit the cache, chunk by chunk,
// and each band is then swept in strips. Chunks and bands are both work for jobs. It gives up where
// no cut parts the boxes.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "broad/strips.hpp"

namespace graze::core {

class Bands {
 public:
  Outcome run(const PairSearch& search);

 private:
  bool cut(const PairSearch& search, const simd::Grid& bands);
  Outcome sweep(const PairSearch& search, std::size_t bands);

  /// By slot.
  std::vector<Strips> strips_;
  /// Each chunk has twice its rows here, and in `starts_` where each band of it begins and ends.
  RecordStore store_;
  simd::Records chunks_{};
  std::size_t chunk_rows_ = 0, chunk_count_ = 0;
  std::vector<std::uint32_t> starts_;
  /// The entries before each band.
  std::vector<std::size_t> before_;
};

}  // namespace graze::core
