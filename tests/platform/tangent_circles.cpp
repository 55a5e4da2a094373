// Link-time optimisation may copy a function of the library into the game, and compile it again
// with the game's flags. A fused multiply-add then changes which nearly tangent circles overlap.

#include <cmath>
#include <cstddef>
#include <cstdio>
#include <graze/geometry.hpp>
#include <vector>

#include "kit/random.hpp"

namespace {

using graze::Circle;

/// No flag can fuse an operation with one that has gone through memory.
float rounded(float value) {
  const volatile float stored = value;
  return stored;
}

struct CirclePair {
  Circle a, b;
};

std::vector<CirclePair> nearly_tangent(std::size_t count) {
  graze::kit::Random random(1);
  std::vector<CirclePair> pairs;
  while (pairs.size() < count) {
    const graze::Vec2 center{random.uniform(3, 9), random.uniform(3, 9)};
    const float radius = random.uniform(1, 3);
    pairs.push_back({{{0, 0}, radius}, {center, std::hypot(center.x, center.y) - radius}});
  }
  return pairs;
}

}  // namespace

int main() {
  const std::vector<CirclePair> pairs = nearly_tangent(100'000);
  int found = 0;
  for (const auto& [a, b] : pairs) found += graze::circles_overlap(a, b) ? 1 : 0;

  // The rule of docs/geometry.md, as written and as a compiler would fuse it.
  int as_written = 0;
  int fused = 0;
  for (const auto& [a, b] : pairs) {
    const auto [x, y] = b.center;
    const float reach = a.radius + b.radius;
    as_written += rounded(x * x) + rounded(y * y) < rounded(reach * reach) ? 1 : 0;
    fused += std::fma(x, x, rounded(y * y)) < rounded(reach * reach) ? 1 : 0;
  }
  std::printf("graze finds %d hits; the rule gives %d, and %d when fused\n", found, as_written,
              fused);
  return found == as_written && fused != as_written ? 0 : 1;
}
