#include <cmath>
#include <graze/outline.hpp>

#include "base/boxes.hpp"

namespace graze {

using namespace core;

// By Taylor series in double, within an eighth of a turn of the nearest axis.
Rotation Rotation::from_angle(float radians) noexcept {
  if (!is_finite(radians)) return {not_a_number, not_a_number};
  // A quarter turn, in a part of 33 bits whose multiples are exact, and the rest.
  constexpr double quarter = 0x1.921FB544p0;
  constexpr double rest = 0x1.0B4611A626331p-34;
  auto angle = double{radians};
  if (std::abs(angle) > 1e6) angle = std::fmod(angle, 4 * (quarter + rest));
  const auto quarters = static_cast<int>(angle / quarter + (angle < 0 ? -0.5 : 0.5));
  angle = (angle - quarters * quarter) - quarters * rest;

  Vec turn{1, 1};
  for (int n = 14; n > 0; n -= 2) {
    turn = {1 - turn.x * angle * angle / (n * (n - 1)), 1 - turn.y * angle * angle / (n * (n + 1))};
  }
  turn.y *= angle;
  for (int left = (quarters % 4 + 4) % 4; left > 0; --left) turn = {-turn.y, turn.x};
  return {narrow(turn).x, narrow(turn).y};
}

}  // namespace graze
