#pragma once

// What a game would write for a map of unit tiles, in which 0 is empty.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <graze/shapes.hpp>

namespace graze::bench {

/// Amanatides and Woo's walk over unit tiles, for points inside the map.
inline bool walks_clear(const std::uint8_t* cells, int columns, Vec2 from, Vec2 to) {
  const int x = static_cast<int>(from.x);
  const int y = static_cast<int>(from.y);
  const int step_x = to.x > from.x ? 1 : -1;
  const int step_y = to.y > from.y ? columns : -columns;
  const float per_x = 1 / std::abs(to.x - from.x);
  const float per_y = 1 / std::abs(to.y - from.y);
  float next_x = std::abs(static_cast<float>(x + (step_x > 0 ? 1 : 0)) - from.x) * per_x;
  float next_y = std::abs(static_cast<float>(y + (step_y > 0 ? 1 : 0)) - from.y) * per_y;
  const std::uint8_t* cell = cells + (y * columns + x);
  for (int left = std::abs(static_cast<int>(to.x) - x) + std::abs(static_cast<int>(to.y) - y);
       *cell == 0; --left) {
    if (left == 0) return true;
    if (next_x < next_y) {
      next_x += per_x;
      cell += step_x;
    } else {
      next_y += per_y;
      cell += step_y;
    }
  }
  return false;
}

/// Pushes a circle inside the map out of each tile under it. Returns its centre.
inline Vec2 pushed_out(const std::uint8_t* cells, int columns, Vec2 at, float radius) {
  const int left = static_cast<int>(at.x - radius);
  const int right = static_cast<int>(at.x + radius);
  const int last = static_cast<int>(at.y + radius);
  for (int y = static_cast<int>(at.y - radius); y <= last; ++y) {
    for (int x = left; x <= right; ++x) {
      if (cells[y * columns + x] == 0) continue;
      const Vec2 away{at.x - std::clamp(at.x, static_cast<float>(x), static_cast<float>(x + 1)),
                      at.y - std::clamp(at.y, static_cast<float>(y), static_cast<float>(y + 1))};
      const float square = away.x * away.x + away.y * away.y;
      if (square == 0 || square >= radius * radius) continue;
      const float share = radius / std::sqrt(square) - 1;
      at = {at.x + away.x * share, at.y + away.y * share};
    }
  }
  return at;
}

}  // namespace graze::bench
