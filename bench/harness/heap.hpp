#pragma once

#include <cstddef>

namespace graze::bench {

/// What has gone through `operator new` on this thread.
struct HeapUse {
  std::size_t allocations;
  std::size_t live_bytes;
};

HeapUse heap_use();

}  // namespace graze::bench
