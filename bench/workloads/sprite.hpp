#pragma once

// Proxies as the baselines see them. Data only: code built for AVX2 includes this file.

#include <cstddef>
#include <graze/shapes.hpp>

namespace graze::bench {

inline constexpr std::size_t sprite_boxes = 16;

/// The same boxes twice: as structs for the plain loops, and as columns for the vectoriser.
struct Sprite {
  Rect bounds;
  Rect boxes[sprite_boxes];
  float min_x[sprite_boxes], min_y[sprite_boxes], max_x[sprite_boxes], max_y[sprite_boxes];
};

struct PlacedSprite {
  const Sprite* sprite;
  Vec2 position;
};

}  // namespace graze::bench
