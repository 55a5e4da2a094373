#pragma once

// Branch and bound over ranks. A rank orders targets by a key, such as a distance or a time, and
// then by index. The kernels cull by key with a margin, so they visit every target that ties. A
// ranked search is slower per step, but its bounds are exact and include the index, so ties prune.

#include <cstdint>
#include <graze/shapes.hpp>

#include "base/callbacks.hpp"

namespace graze::core {

/// The key in the high 32 bits, and the index in the low 32.
using Rank = std::uint64_t;

/// The key of a miss.
inline constexpr std::uint32_t no_key = 0xFFFFFFFFU;

constexpr Rank rank_of(std::uint32_t key, std::uint32_t index) {
  return (Rank{key} << 32U) | index;
}
constexpr std::uint32_t index_in(Rank rank) { return static_cast<std::uint32_t>(rank); }

/// The limit that admits every hit and no miss.
inline constexpr Rank any_rank = rank_of(no_key, 0);

struct RankedSearch {
  /// A lower bound on the keys inside `box`. `node` is the box's BVH node, or `no_index`.
  FunctionRef<std::uint32_t(const Rect& box, std::uint32_t node)> least_key;
  /// Returns the next limit.
  FunctionRef<Rank(std::uint32_t handle)> visit;
  /// At least the targets that rank below this are visited.
  Rank limit;
  /// If not 0, a BVH visits equal keys in a pseudo-random order from this seed, not by index.
  std::uint32_t seed = 0;
};

}  // namespace graze::core
