#pragma once

// For tests that read the library's count of its own work, which only a static build shows.

#include "base/work.hpp"
#include "kit/harness.hpp"

namespace graze::test {

template <class Call>
std::uint64_t steps_of(Call call) {
  const std::uint64_t before = core::work.steps;
  call();
  REQUIRE(core::work.steps > before);
  return core::work.steps - before;
}

inline Index index_of(const ShapeView& shapes) {
  Index index;
  index.build(shapes);
  return index;
}

}  // namespace graze::test
