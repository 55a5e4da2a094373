#pragma once

// Searches for "the best" order their targets by a key, such as a distance or a time, and then by
// index. The kernels cull by key with a margin, so they must visit every target that ties. A ranked
// search is slower per step, but its bounds are exact and include the index, so ties cost nothing.

#include <cstdint>
#include <graze/shapes.hpp>

#include "base/callbacks.hpp"

namespace graze::core {

/// A key above an index.
using Rank = std::uint64_t;

/// For what is not a result at all.
inline constexpr std::uint32_t no_key = 0xFFFFFFFFU;

constexpr Rank rank_of(std::uint32_t key, std::uint32_t index) {
  return (Rank{key} << 32U) | index;
}
constexpr std::uint32_t index_in(Rank rank) { return static_cast<std::uint32_t>(rank); }
constexpr std::uint32_t key_in(Rank rank) { return static_cast<std::uint32_t>(rank >> 32U); }

/// Above every result, and not above anything with `no_key`.
inline constexpr Rank any_rank = rank_of(no_key, 0);

struct RankedSearch {
  /// No more than the key of anything inside `box`, which is that of a tree's `node` or else has
  /// `no_index` there.
  FunctionRef<std::uint32_t(const Rect& box, std::uint32_t node)> least_key;
  /// Returns the next limit.
  FunctionRef<Rank(std::uint32_t handle)> visit;
  /// At least the targets that rank below this are visited.
  Rank limit;
  /// Unless it is 0, a tree takes targets with equal keys in an order that this picks, and not by
  /// their index.
  std::uint32_t lot = 0;
};

}  // namespace graze::core
