#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <graze/bake.hpp>
#include <graze/geometry.hpp>
#include <vector>

#include "bake/canvas.hpp"
#include "kit/random.hpp"

namespace graze::test {
namespace {

using kit::Random;

/// Rectangles, discs, slanted lines and specks, some of which erase.
Canvas random_sprite(Random& random, int longest) {
  Canvas sprite{random.between(1, longest), random.between(1, longest)};
  for (int strokes = random.between(1, 7); strokes > 0; --strokes) {
    const int x = random.between(0, sprite.width - 1);
    const int y = random.between(0, sprite.height - 1);
    const int size = random.between(1, longest / 2);
    const int slope = random.between(-3, 3);
    const auto alpha = static_cast<std::uint8_t>(random.one_in(5) ? 0 : random.between(1, 255));
    switch (random.below(4)) {
      case 0:
        sprite.fill(x, y, x + size, y + random.between(1, longest), alpha);
        break;
      case 1:
        sprite.disc(x, y, size, alpha);
        break;
      case 2:
        sprite.paint([&](int u, int v) { return (u - x) * slope / 2 == v - y; }, alpha);
        break;
      default:
        sprite.paint([&](int, int) { return random.between(0, size * 4) == 0; }, alpha);
    }
  }
  return sprite;
}

BakeOptions random_options(Random& random, int most_boxes) {
  return {static_cast<std::uint32_t>(random.between(1, most_boxes)),
          static_cast<std::uint8_t>(random.one_in(3) ? random.below(200) : 0)};
}

void check_disjoint(const Proxy& proxy, const BakeOptions& options) {
  CHECK(proxy.size() <= options.max_boxes);
  int overlapping = 0;
  for (std::size_t i = 0; i < proxy.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) overlapping += overlaps(proxy.box(i), proxy.box(j)) ? 1 : 0;
  }
  CHECK(overlapping == 0);
}

void check_cover(const Canvas& sprite, const Proxy& proxy, const BakeOptions& options) {
  check_disjoint(proxy, options);
  std::vector<std::uint8_t> left = sprite.alpha;
  const auto is_solid = [&](std::uint8_t alpha) { return alpha > options.alpha_threshold; };
  for (const Rect& box : boxes_of(proxy)) {
    // Each edge of a box must rest on a solid texel.
    Rect touched{box.max, box.min};
    for (auto y = static_cast<int>(box.min.y); y < static_cast<int>(box.max.y); ++y) {
      for (auto x = static_cast<int>(box.min.x); x < static_cast<int>(box.max.x); ++x) {
        if (!is_solid(left.at(sprite.index(x, y)))) continue;
        left[sprite.index(x, y)] = 0;
        const Vec2 at{static_cast<float>(x), static_cast<float>(y)};
        touched = {{std::min(touched.min.x, at.x), std::min(touched.min.y, at.y)},
                   {std::max(touched.max.x, at.x + 1), std::max(touched.max.y, at.y + 1)}};
      }
    }
    CHECK(touched == box);
  }
  CHECK(std::count_if(left.begin(), left.end(), is_solid) == 0);
}

void check_both_methods(const Canvas& sprite, BakeOptions options) {
  const Proxy tight = bake(sprite.view(), options);
  options.method = BakeMethod::bands;
  const Proxy bands = bake(sprite.view(), options);
  check_cover(sprite, tight, options);
  check_cover(sprite, bands, options);
  CHECK(tight.area() <= bands.area());
}

/// Counts the points of solid texels that, once turned, lie in none of the proxy's boxes.
int escaped_points(const Canvas& sprite, int threshold, const Proxy& proxy, Vec2 pivot,
                   double angle) {
  const std::vector<Rect> boxes = boxes_of(proxy);
  const double c = std::cos(angle);
  const double s = std::sin(angle);
  const auto escapes = [&](double from_x, double from_y) {
    const double x = static_cast<double>(pivot.x) + from_x * c - from_y * s;
    const double y = static_cast<double>(pivot.y) + from_x * s + from_y * c;
    return std::none_of(boxes.begin(), boxes.end(), [&](const Rect& box) {
      return x >= static_cast<double>(box.min.x) && x <= static_cast<double>(box.max.x) &&
             y >= static_cast<double>(box.min.y) && y <= static_cast<double>(box.max.y);
    });
  };
  int escaped = 0;
  for (int i = 0; i < sprite.width * sprite.height; ++i) {
    const int x = i % sprite.width;
    const int y = i / sprite.width;
    if (sprite.alpha[sprite.index(x, y)] <= threshold) continue;
    for (const double u : {1e-7, 0.3, 0.7, 1 - 1e-7}) {
      for (const double v : {1e-7, 0.3, 0.7, 1 - 1e-7}) {
        escaped +=
            escapes(x + u - static_cast<double>(pivot.x), y + v - static_cast<double>(pivot.y)) ? 1
                                                                                                : 0;
      }
    }
  }
  return escaped;
}

TEST_CASE("baked boxes are disjoint, cover every solid texel, and never exceed bands") {
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Canvas sprite = random_sprite(random, seed % 2 == 0 ? 12 : 70);
    check_both_methods(sprite, random_options(random, seed % 8 == 0 ? 40 : 8));
  }
}

TEST_CASE("a sprite with more outline than the search has lines is still covered") {
  Random random(1);
  Canvas sprite(2300, 1200);
  sprite.paint([&](int x, int y) { return x / 2 == y || (x > 2 * y && random.one_in(5000)); });
  check_both_methods(sprite, {});
}

TEST_CASE("each baked rotation contains every turned texel") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Canvas sprite = random_sprite(random, 24);
    BakeOptions options = random_options(random, 4);
    // With a band for each row, the cover has no slack in which a fault could hide.
    if (seed % 4 != 0) options = {64, options.alpha_threshold, BakeMethod::bands};
    const float reach = random.one_in(5) ? 65536 : 30;
    Vec2 pivot{random.uniform(-reach, reach), random.uniform(-reach, reach)};
    if (random.one_in(2)) pivot = {std::floor(pivot.x) / 2, std::floor(pivot.y) / 2};
    const auto count = static_cast<std::uint32_t>(random.between(1, 16));

    const std::vector<Proxy> turned = bake_rotations(sprite.view(), count, pivot, options);
    REQUIRE(turned.size() == count);
    CHECK(boxes_of(turned[0]) == boxes_of(bake(sprite.view(), options)));
    for (std::uint32_t i = 0; i < count; ++i) {
      CAPTURE(i);
      check_disjoint(turned[i], options);
      const double angle = 8 * std::atan(1.0) * i / count;
      CHECK(escaped_points(sprite, options.alpha_threshold, turned[i], pivot, angle) == 0);
    }
  }
}

TEST_CASE("turning a disc adds less than a texel to its radius") {
  const Canvas disc = Canvas(41, 41).disc(20, 20, 20);
  const BakeOptions row_by_row{.max_boxes = 64, .method = BakeMethod::bands};
  for (const Proxy& proxy : bake_rotations(disc.view(), 37, {20.5F, 20.5F}, row_by_row)) {
    CHECK(proxy.area() < 3.1416F * 21 * 21);
  }
}

TEST_CASE("baked boxes are the same on every platform") {
  std::uint64_t hash = 0;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Random random(seed);
    const Canvas sprite = random_sprite(random, 90);
    for (const Proxy& proxy : bake_rotations(sprite.view(), 3, {10.3F, -7.5F})) {
      for (const Rect& box : boxes_of(proxy)) {
        for (const float edge : {box.min.x, box.min.y, box.max.x, box.max.y}) {
          hash = Random(hash + static_cast<std::uint64_t>(edge + 1000)).next();
        }
      }
    }
  }
  CHECK(hash == 15112565062128967651U);
}

}  // namespace
}  // namespace graze::test
