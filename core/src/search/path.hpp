#pragma once

// Converts a move, and times along it, to the form that the kernels' slab tests take.

#include <cmath>
#include <cstdint>

#include "base/boxes.hpp"
#include "base/callbacks.hpp"

namespace graze::core {

inline simd::Path path_of(const PaddedBox& start, Vec2 delta) {
  const auto inverse_direction = [](float move, float margin) {
    const float least = margin * tolerance::negligible_move;
    return tolerance::whole_move / (std::abs(move) > least ? move : least);
  };
  return {start.box,
          {inverse_direction(delta.x, start.margin.x), inverse_direction(delta.y, start.margin.y)}};
}

/// The search limit that still visits every target whose time of impact rounds to `t` or less. The
/// absolute term covers a `t` that has underflowed.
inline std::int32_t time_limit(float t) {
  return as_limit(t * tolerance::whole_move + tolerance::least_float * tolerance::whole_move);
}

}  // namespace graze::core
