#pragma once

// Adapts lambdas to the callbacks that kernels take.

#include <cstdint>
#include <cstring>
#include <limits>

#include "simd/data.hpp"

namespace graze {

inline constexpr std::int32_t no_limit = std::numeric_limits<std::int32_t>::max() - 1;
inline constexpr std::int32_t stop_search = -1;

/// Floats that are not negative order as their bits do.
inline std::int32_t as_limit(float key) {
  std::int32_t limit = 0;
  std::memcpy(&limit, &key, sizeof limit);
  return limit;
}

inline float as_float(std::int32_t limit) {
  float key = 0;
  std::memcpy(&key, &limit, sizeof key);
  return key;
}

/// `visit(index)` returns the next limit.
template <class Visit>
simd::Visitor visitor(Visit& visit, std::int32_t limit) {
  return {&visit,
          [](void* context, std::uint32_t index) -> std::int32_t {
            return (*static_cast<Visit*>(context))(index);
          },
          limit};
}

/// `take(candidates, size)` returns whether to go on.
template <class Take>
simd::Sink sink(Take& take) {
  return {&take, [](void* context, simd::Candidates candidates, std::size_t size) -> bool {
            return (*static_cast<Take*>(context))(candidates, size);
          }};
}

}  // namespace graze
