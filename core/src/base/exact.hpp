#pragma once

#include <array>
#include <cmath>
#include <cstddef>

#include "base/boxes.hpp"

namespace graze::core {

/// The exact sign of `cross(b - a, d - c)` for finite points, found adaptively (Shewchuk, 1997).
inline int turn(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  const Vec p = to_double(b) - to_double(a);
  const Vec q = to_double(d) - to_double(c);
  const double error_bound = (std::abs(p.x * q.y) + std::abs(p.y * q.x)) * tolerance::parallel;
  double sum = cross(p, q);
  if (std::abs(sum) < error_bound) {
    // Products of two floats are exact in double. Two-Sum adds them into a non-overlapping
    // expansion, whose last non-zero term has the sign of the total.
    const auto times = [](float s, float t) { return double{s} * double{t}; };
    std::array terms{times(b.x, d.y),  -times(b.x, c.y), -times(a.x, d.y), times(a.x, c.y),
                     -times(b.y, d.x), times(b.y, c.x),  times(a.y, d.x),  -times(a.y, c.x)};
    for (std::size_t next = 1; next < terms.size(); ++next) {
      for (std::size_t i = 0; i < next; ++i) {
        const double both = terms[next] + terms[i];
        const double taken = both - terms[next];
        terms[i] = (terms[next] - (both - taken)) + (terms[i] - taken);
        terms[next] = both;
      }
    }
    sum = 0;
    for (const double term : terms) sum = term != 0 ? term : sum;
  }
  return sum > 0 ? 1 : sum < 0 ? -1 : 0;
}

}  // namespace graze::core
