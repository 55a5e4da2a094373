// Sine and cosine by Taylor series, within an eighth of a turn of the nearest axis.

#include <graze/outline.hpp>

#include "shapes/rigid.hpp"

namespace graze {

using namespace core;

Vec core::direction_at(double radians) {
  // Cody-Waite reduction: pi / 2 as 33 leading bits, whose multiples are exact, and the rest.
  constexpr double quarter = 0x1.921FB544p0;
  constexpr double rest = 0x1.0B4611A626331p-34;
  int quarters = 0;
  double angle = radians;
  if (std::abs(radians) > quarter / 2) {
    if (std::abs(radians) > 1e6) angle = std::fmod(radians, 4 * (quarter + rest));
    quarters = static_cast<int>(angle * (1 / quarter) + std::copysign(0.5, angle));
    angle = (angle - quarters * quarter) - quarters * rest;
  }

  // The terms of both series, as 1 / (2k)! and 1 / (2k + 1)!.
  static constexpr auto terms = [] {
    std::array<Vec, 8> made{{{1, 1}}};
    for (std::size_t k = 1; k < made.size(); ++k) {
      const auto n = static_cast<double>(2 * k);
      made[k] = {made[k - 1].y / n, made[k - 1].y / (n * (n + 1))};
    }
    return made;
  }();
  // Estrin's scheme has half the latency of Horner's.
  const double square = angle * angle;
  const double fourth = square * square;
  const auto two_terms = [&](std::size_t k) { return terms[k] - terms[k + 1] * square; };
  Vec sum = (two_terms(0) + two_terms(2) * fourth) +
            (two_terms(4) + two_terms(6) * fourth) * (fourth * fourth);
  sum.y *= angle;
  for (int left = (quarters % 4 + 4) % 4; left > 0; --left) sum = perpendicular(sum);
  return sum;
}

Rotation Rotation::from_angle(float radians) noexcept {
  if (!is_finite(radians)) return {not_a_number, not_a_number};
  const Vec2 direction = to_float(direction_at(double{radians}));
  return {direction.x, direction.y};
}

}  // namespace graze
