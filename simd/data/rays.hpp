#pragma once

#include <cstddef>
#include <cstdint>

#include "boxes.hpp"

namespace graze::simd {

inline constexpr std::size_t ray_batch = 128;

enum class RayState : std::uint32_t { missed, hit, inside, needs_longer, needs_scalar };

/// A batch of rays and their results, in columns with slack.
struct Rays {
  template <class T>
  using Column = T[ray_batch + max_lanes];

  std::size_t size;
  Column<float> x, y, delta_x, delta_y;
  Column<std::uint32_t> skipped;

  /// `state` is a `RayState`. The other results are meaningful only for a hit.
  Column<std::uint32_t> state, index;
  Column<float> t, normal_x, normal_y, point_x, point_y, travel_x, travel_y;
};

}  // namespace graze::simd
