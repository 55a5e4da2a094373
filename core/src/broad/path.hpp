#pragma once

// A move, and times along it, in the form that the searches take.

#include <cmath>
#include <cstdint>

#include "base/boxes.hpp"
#include "base/callbacks.hpp"

namespace graze::core {

inline simd::Path path_of(const PaddedBox& start, Vec2 delta) {
  const auto slowness = [](float move, float margin) {
    const float least = margin * tolerance::negligible_move;
    return tolerance::whole_move / (std::abs(move) > least ? move : least);
  };
  return {start.box, {slowness(delta.x, start.margin.x), slowness(delta.y, start.margin.y)}};
}

/// The limit that still visits every target whose time of impact rounds to `t` or less. Where `t`
/// has underflowed, that is more than a share of it.
inline std::int32_t time_limit(float t) {
  return as_limit(t * tolerance::whole_move + tolerance::least_float * tolerance::whole_move);
}

}  // namespace graze::core
