#pragma once

// The test program replaces `operator new`, to count allocations and to make them fail.

#include <cstddef>

namespace graze::test {

struct Allocated {
  std::size_t calls, bytes;
};

/// Totals for this thread so far.
Allocated allocated();

template <class Body>
Allocated allocated_by(Body body) {
  const Allocated before = allocated();
  body();
  return {allocated().calls - before.calls, allocated().bytes - before.bytes};
}

/// While it lives, this thread's allocations throw once `successes` have been made.
class FailingAllocations {
 public:
  explicit FailingAllocations(std::size_t successes);
  FailingAllocations(const FailingAllocations&) = delete;
  FailingAllocations& operator=(const FailingAllocations&) = delete;
  ~FailingAllocations();
};

}  // namespace graze::test
