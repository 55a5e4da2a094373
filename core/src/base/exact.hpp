#pragma once

#include <array>
#include <cmath>
#include <cstddef>

#include "base/boxes.hpp"

namespace graze::core {

/// The exact sign of the cross product of `b - a` and `d - c`, for finite points (Shewchuk, 1997).
inline int turn(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  const Vec p = wide(b) - wide(a);
  const Vec q = wide(d) - wide(c);
  const double doubt = (std::abs(p.x * q.y) + std::abs(p.y * q.x)) * tolerance::parallel;
  double sum = cross(p, q);
  if (std::abs(sum) < doubt) {
    // A product of two floats is exact in double. Each is added to parts that do not overlap,
    // and the last part that is not 0 has the sign of them all.
    const auto times = [](float s, float t) { return double{s} * double{t}; };
    std::array parts{times(b.x, d.y),  -times(b.x, c.y), -times(a.x, d.y), times(a.x, c.y),
                     -times(b.y, d.x), times(b.y, c.x),  times(a.y, d.x),  -times(a.y, c.x)};
    for (std::size_t next = 1; next < parts.size(); ++next) {
      for (std::size_t i = 0; i < next; ++i) {
        const double both = parts[next] + parts[i];
        const double taken = both - parts[next];
        parts[i] = (parts[next] - (both - taken)) + (parts[i] - taken);
        parts[next] = both;
      }
    }
    sum = 0;
    for (const double part : parts) sum = part != 0 ? part : sum;
  }
  return sum > 0 ? 1 : sum < 0 ? -1 : 0;
}

}  // namespace graze::core
