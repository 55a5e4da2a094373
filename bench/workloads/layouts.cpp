// Unless a layout says otherwise, sides are U(0.5, 1.5) and velocities U(-0.1, 0.1)² a frame.

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "workloads/scene.hpp"
#include "workloads/shape_sets.hpp"

namespace graze::bench {

namespace {

using kit::Random;

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

float root(std::size_t n) { return std::sqrt(static_cast<float>(n)); }
/// The side of the square in which `n` ordinary shapes make about `n` pairs.
float roomy(std::size_t n) { return root(2 * n); }

Vec2 ordinary_size(Random& random) { return point_in(random, 0.5F, 1.5F); }
Vec2 drift(Random& random) { return point_in(random, -0.1F, 0.1F); }
Vec2 sum(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }

Vec2 at_distance(Random& random, float distance) {
  const float angle = random.uniform(0, full_turn);
  return {distance * std::cos(angle), distance * std::sin(angle)};
}

void put(Scene& scene, Random& random, Vec2 center, Vec2 size) {
  scene.add_mover(rect_around(center, size), drift(random));
}

void put(Scene& scene, Random& random, Vec2 center) {
  put(scene, random, center, ordinary_size(random));
}

void fill_square(Scene& scene, Random& random, std::size_t n, float side, Vec2 corner = {0, 0}) {
  for (std::size_t i = 0; i < n; ++i) put(scene, random, sum(corner, point_in(random, 0, side)));
}

void fill_circles(Scene& scene, Random& random, std::size_t n) {
  for (std::size_t i = 0; i < n; ++i) {
    const Circle circle{point_in(random, 0, roomy(n)), random.uniform(0.25F, 0.75F)};
    scene.add_mover(circle, drift(random));
  }
}

void uniform(Scene& scene, Random& random, std::size_t n) {
  fill_square(scene, random, n, roomy(n));
}

void clustered(Scene& scene, Random& random, std::size_t n) {
  std::array<Vec2, 32> centers{};
  for (Vec2& center : centers) center = point_in(random, 0, 4 * root(n));
  for (std::size_t i = 0; i < n; ++i) {
    const Vec2 center = centers[random.below(centers.size())];
    // Box and Muller's transform.
    const float sigmas = std::sqrt(-2 * std::log(1 - random.uniform(0, 1)));
    put(scene, random, sum(center, at_distance(random, sigmas * 0.04F * root(n))));
  }
}

void mixed(Scene& scene, Random& random, std::size_t n) {
  const float side = 4 * root(n);
  for (std::size_t i = 0; i < n; ++i) {
    const Vec2 center = point_in(random, 0, side);
    if (i % (n / 4) == 1) {
      // The floor, the ceiling and two walls.
      const std::size_t wall = i / (n / 4);
      const float at = wall % 2 == 0 ? 0 : side;
      put(scene, random, wall < 2 ? Vec2{side / 2, at} : Vec2{at, side / 2},
          wall < 2 ? Vec2{side, 2} : Vec2{2, side});
    } else {
      put(scene, random, center, i % 100 == 0 ? point_in(random, 20, 100) : ordinary_size(random));
    }
  }
}

void cross(Scene& scene, Random& random, std::size_t n) {
  const float reach = static_cast<float>(n) / 8;
  for (std::size_t i = 0; i < n; ++i) {
    const Vec2 in_row{random.uniform(-reach, reach), random.uniform(-2, 2)};
    put(scene, random, i % 2 == 0 ? in_row : Vec2{in_row.y, in_row.x});
  }
}

void two_sets(Scene& scene, Random& random, std::size_t n) {
  fill_circles(scene, random, n);
  for (const Rect& rect : scatter<RectSet>(random, n / 10, {1, 5}, 0, roomy(n)).structs) {
    scene.add_target(rect);
  }
}

void outliers(Scene& scene, Random& random, std::size_t n) {
  for (std::size_t i = 0; i < n; ++i) {
    const bool far = i % (n / 8) == 0;
    put(scene, random, far ? point_in(random, -1e6F, 1e6F) : point_in(random, 0, roomy(n)));
  }
}

void islands(Scene& scene, Random& random, std::size_t n) {
  fill_square(scene, random, n / 2, roomy(n / 2));
  fill_square(scene, random, n - n / 2, roomy(n / 2), {1e5F, 1e5F});
}

void pile(Scene& scene, Random& random, std::size_t n) {
  fill_square(scene, random, n, roomy(n) / 3);
}

void bullets(Scene& scene, Random& random, std::size_t n) {
  for (std::size_t i = 0; i < n; ++i) {
    const Vec2 center = point_in(random, 0, roomy(n));
    const float scale = random.below(5) < 3 ? 0.02F : 1;
    const Vec2 size = ordinary_size(random);
    put(scene, random, center, {size.x * scale, size.y * scale});
  }
}

/// Abutting unit tiles in reading order, which stand still, and walkers over them.
template <std::size_t WalkersOneIn>
void tiles(Scene& scene, Random& random, std::size_t n) {
  const std::size_t count = n - n / WalkersOneIn;
  const auto columns = static_cast<std::size_t>(root(count));
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t row = i / columns;
    scene.add_mover(Rect::from_xywh(static_cast<float>(i % columns), static_cast<float>(row), 1, 1),
                    {0, 0});
  }
  fill_square(scene, random, n - count, root(count));
}

void ring(Scene& scene, Random& random, std::size_t n) {
  const float radius = static_cast<float>(n) / 2 / full_turn;
  for (std::size_t i = 0; i < n; ++i) {
    put(scene, random, at_distance(random, radius + random.uniform(-2, 2)));
  }
}

void diagonal(Scene& scene, Random& random, std::size_t n) {
  for (std::size_t i = 0; i < n; ++i) {
    const float along = random.uniform(0, static_cast<float>(n) / 4);
    put(scene, random, sum({along, along}, point_in(random, -2, 2)));
  }
}

/// Twice the size is four times as rare, up to a quarter of the world.
void power_law(Scene& scene, Random& random, std::size_t n) {
  const float side = 2 * roomy(n);
  for (std::size_t i = 0; i < n; ++i) {
    const Vec2 center = point_in(random, 0, side);
    const float scale = std::min(0.5F / std::sqrt(1 - random.uniform(0, 1)), side / 4);
    const Vec2 size = ordinary_size(random);
    put(scene, random, center, {size.x * scale, size.y * scale});
  }
}

/// 20 x 0.1 and 0.1 x 20, crossing each other.
void needles(Scene& scene, Random& random, std::size_t n) {
  for (std::size_t i = 0; i < n; ++i) {
    put(scene, random, point_in(random, 0, 10 * root(n)),
        i % 2 == 0 ? Vec2{20, 0.1F} : Vec2{0.1F, 20});
  }
}

/// A square stack of planks as long as it is high, beside the same stack turned upright.
void planks(Scene& scene, Random& random, std::size_t n) {
  const float side = static_cast<float>(n) / 4;
  for (std::size_t i = 0; i < n; ++i) {
    const float at = random.uniform(0, side);
    if (i % 2 == 0) {
      put(scene, random, {side / 2, at}, {side, 0.5F});
    } else {
      put(scene, random, {side + 10 + at, side / 2}, {0.5F, side});
    }
  }
}

/// Islands of 100 shapes, about 100 times their own width apart.
void archipelago(Scene& scene, Random& random, std::size_t n) {
  constexpr std::size_t each = 100;
  for (std::size_t i = 0; i < n; i += each) {
    fill_square(scene, random, each, roomy(each), point_in(random, 0, 100 * roomy(n)));
  }
}

void ships(Scene& scene, Random& random, std::size_t n) {
  fill_circles(scene, random, n);
  Sheet sheet = make_sheet(random, 3, 9);
  const std::size_t kinds = sheet.sprites.size();
  scene.use_sheet(std::move(sheet));
  for (std::size_t i = 0; i < n / 25; ++i) {
    const std::uint32_t which = random.below(kinds);
    scene.add_target(which, point_in(random, 0, roomy(n)));
  }
}

}  // namespace

std::span<const Layout> standard_layouts() {
  static constexpr Layout layouts[] = {
      {"uniform", uniform}, {"clustered", clustered}, {"mixed", mixed},
      {"cross", cross},     {"two_sets", two_sets},   {"outliers", outliers},
      {"islands", islands}, {"pile", pile},           {"bullets", bullets}};
  return layouts;
}

std::span<const Layout> further_layouts() {
  static constexpr Layout layouts[] = {{"tiles", tiles<10>},     {"level", tiles<5>},
                                       {"ring", ring},           {"diagonal", diagonal},
                                       {"power_law", power_law}, {"needles", needles},
                                       {"planks", planks},       {"archipelago", archipelago}};
  return layouts;
}

const Layout circles_and_proxies{"circles_proxies", ships};

}  // namespace graze::bench
