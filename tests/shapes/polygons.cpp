// Polygons on a small lattice, where they often touch or cross themselves, against whole numbers.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

using Ring = std::vector<Vec2>;

/// Exact for these coordinates.
double side_of(Vec2 a, Vec2 b, Vec2 point) {
  return double{b.x - a.x} * double{point.y - a.y} - double{b.y - a.y} * double{point.x - a.x};
}

/// None on an edge.
std::optional<int> winding_round(const Ring& ring, Vec2 point) {
  int winding = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Vec2 a = ring[i];
    const Vec2 b = ring[(i + 1) % ring.size()];
    const double side = side_of(a, b, point);
    if (side == 0 && (point.x - a.x) * (point.x - b.x) <= 0 &&
        (point.y - a.y) * (point.y - b.y) <= 0)
      return std::nullopt;
    winding += a.y <= point.y && point.y < b.y && side > 0   ? 1
               : b.y <= point.y && point.y < a.y && side < 0 ? -1
                                                             : 0;
  }
  return winding;
}

bool two_edges_cross(const Ring& ring) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const std::array ends{ring[i], ring[(i + 1) % ring.size()], ring[j], ring[j + 1]};
      if (side_of(ends[0], ends[1], ends[2]) * side_of(ends[0], ends[1], ends[3]) < 0 &&
          side_of(ends[2], ends[3], ends[0]) * side_of(ends[2], ends[3], ends[1]) < 0)
        return true;
    }
  }
  return false;
}

/// Grows by points that cross no edge, but for the last.
Ring some_ring(Random& random) {
  Ring ring;
  for (std::size_t tries = 3 + random.below(40); tries > 0; --tries) {
    const Vec2 point{static_cast<float>(random.below(5)), static_cast<float>(random.below(5))};
    const auto added = ring.insert(
        ring.begin() + static_cast<std::ptrdiff_t>(random.below(ring.size() + 1)), point);
    if (tries > 1 && two_edges_cross(ring)) ring.erase(added);
  }
  return ring;
}

TEST_CASE("a polygon is refused if it crosses itself, and otherwise holds what it winds round") {
  std::size_t accepted = 0;
  for_seeds(2500, [&](Generator& generator) {
    const Ring ring = some_ring(generator.random);
    std::string text;
    for (const Vec2 point : ring) text += show(point);
    INFO(text);
    // So fine that every area between lattice lines has a point.
    std::vector<std::pair<Vec2, int>> probes;
    int low = 0;
    int high = 0;
    for (int i = 0; i < 65 * 65; ++i) {
      const Vec2 point{static_cast<float>(i % 65) / 16, static_cast<float>(i - i % 65) / (65 * 16)};
      const std::optional<int> winding = winding_round(ring, point);
      if (!winding) continue;
      low = std::min(low, *winding);
      high = std::max(high, *winding);
      if (i % 4 == 0) probes.emplace_back(point, *winding);
    }
    if (two_edges_cross(ring) || high - low > 1) {
      REQUIRE_THROWS_AS((void)Outline::polygon(ring), std::invalid_argument);
      return;
    }
    ++accepted;
    const Outline outline = Outline::polygon(ring);
    for (const auto& [point, winding] : probes) {
      if (contains(outline.at({0, 0}), point) != (winding != 0)) FAIL(show(point));
    }
    for (const Vec2 point : ring) REQUIRE(distance(outline.at({0, 0}), point) == 0);
  });
  CHECK(accepted >= rounds(2500) / 10);
}

TEST_CASE("two edges that cross exactly in a third corner are refused too") {
  const Ring ring{{4, 1}, {2, 3}, {2, 2}, {2, 4}, {4, 1}, {1, 2}, {1, 4},
                  {2, 3}, {0, 3}, {1, 4}, {1, 2}, {2, 3}, {4, 1}, {1, 4}};
  REQUIRE(two_edges_cross(ring));
  CHECK_THROWS_AS((void)Outline::polygon(ring), std::invalid_argument);
}

TEST_CASE("a loop from 0 to 2 pi is a polygon, a star or a ring, at any size and place") {
  for_seeds(1500, [](Generator& generator) {
    Random& random = generator.random;
    const float size = std::ldexp(random.uniform(1, 2), static_cast<int>(random.below(60)) - 30);
    const float away = random.one_in(2) ? 0 : std::ldexp(size, static_cast<int>(random.below(12)));
    const Vec2 center{away * random.uniform(-1, 1), away * random.uniform(-1, 1)};
    const Vec2 radii{size, size * random.uniform(0.2F, 1) * (random.one_in(2) ? 1.0F : -1.0F)};
    const float start = random.one_in(2) ? 0 : random.uniform(0, 1);
    const std::size_t steps = 2 * std::size_t{3 + random.below(30)};
    const float step = 2 * std::numbers::pi_v<float> / static_cast<float>(steps);
    const auto point_at = [&](float angle, float share) {
      return Vec2{center.x + radii.x * share * std::cos(angle),
                  center.y + radii.y * share * std::sin(angle)};
    };
    const bool star = random.one_in(3);
    const bool hollow = !star && random.one_in(2);

    Ring ring;
    float angle = start;
    for (std::size_t i = 0; i <= steps; ++i, angle += step) {
      ring.push_back(point_at(angle, star && i % 2 != 0 ? 0.6F : 1));
    }
    for (std::size_t i = steps + 1; hollow && i-- > 0;) {
      ring.push_back(point_at(start + step * static_cast<float>(i), 0.25F));
    }
    std::string text;
    for (const Vec2 point : ring) text += show(point);
    INFO(text);
    const Outline outline = Outline::polygon(ring);
    REQUIRE(contains(outline.at({0, 0}), center) == !hollow);
    for (std::size_t i = 1; i < steps; ++i) {
      const float at = start + step * static_cast<float>(i);
      REQUIRE(contains(outline.at({0, 0}), point_at(at, 0.5F)));
      REQUIRE(contains(outline.at({0, 0}), point_at(at, 0.8F)) == (!star || i % 2 == 0));
      REQUIRE_FALSE(contains(outline.at({0, 0}), point_at(at, 1.1F)));
    }
  });
}

TEST_CASE("a capsule whose ends coincide answers as a circle, to the bit") {
  for_seeds(400, [](Generator& generator) {
    const Circle disc = generator.circle();
    const Capsule capsule{disc.center, disc.center, disc.radius};
    const Sample others(generator, any_kind(generator.random), 12);
    for (std::size_t i = 0; i < others.size(); ++i) {
      const Vec2 move = others.delta(i);
      REQUIRE(same_bits(contact(capsule, others[i]), contact(disc, others[i])));
      REQUIRE(same_bits(sweep(capsule, move, others[i]), sweep(disc, move, others[i])));
      REQUIRE(same_bits(sweep(others[i], move, capsule), sweep(others[i], move, disc)));
      REQUIRE(
          same_bits(raycast(others.point(i), move, capsule), raycast(others.point(i), move, disc)));
      REQUIRE(same_bits(distance(capsule, move), distance(disc, move)));
    }
  });
}

}  // namespace
}  // namespace graze::test
