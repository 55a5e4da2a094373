#pragma once

// Seeded shapes that lean towards the cases where collision code goes wrong: touching, one ulp
// apart, NaN, infinite, signed zero, denormal and invalid.

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <graze/buffers.hpp>
#include <limits>
#include <vector>

#include "kit/random.hpp"
#include "kit/turning_views.hpp"

namespace graze::kit {

/// Draws are made one statement at a time, so that every compiler makes the same shapes.
class Generator {
 public:
  /// Shapes lie within about `reach` of the origin. One value in `odd_one_in` is special; 0 for
  /// none.
  explicit Generator(std::uint64_t seed, int reach = 8, std::size_t odd_one_in = 24)
      : random(seed), reach_(reach), odd_one_in_(odd_one_in) {}

  float special() {
    using Limits = std::numeric_limits<float>;
    constexpr std::array values{Limits::quiet_NaN(),
                                Limits::infinity(),
                                Limits::max(),
                                Limits::denorm_min(),
                                Limits::min(),
                                0.0F,
                                1e-22F,
                                1e-12F,
                                3e9F,
                                2e19F};
    const float value = values[random.below(values.size())];
    return random.one_in(2) ? value : -value;
  }

  float coordinate() { return number(-reach_, reach_); }
  float length() { return number(0, 5); }
  Vec2 point() { return {coordinate(), coordinate()}; }

  Rect rect() {
    const Vec2 min = point();
    Rect made{min, {min.x + length(), min.y + length()}};
    if (odd()) made.min.x = special();
    if (odd()) made.max.y = special();
    return made;
  }

  Circle circle() { return {point(), length()}; }

  Proxy proxy(std::size_t size) {
    std::vector<Rect> boxes;
    while (boxes.size() < size) {
      const Vec2 min{number(-3, 3), number(-3, 3)};
      const Rect box{min, {min.x + number(0, 1), min.y + number(0, 1)}};
      // Special edges stay rare, or every large proxy would cover the world.
      const bool plain = std::abs(min.x) + std::abs(min.y) + box.max.x + box.max.y < 100;
      if (box.min.x <= box.max.x && box.min.y <= box.max.y && (plain || random.one_in(8))) {
        boxes.push_back(box);
      }
    }
    return Proxy(boxes);
  }

  /// The first is empty; the others have up to 40 boxes.
  std::vector<Proxy> proxy_table(std::size_t size = 6) {
    std::vector<Proxy> table(1);
    while (table.size() < size) table.push_back(proxy(random.one_in(3) ? 16 : random.below(41)));
    return table;
  }

  RectBuffer rects(std::size_t size) {
    RectBuffer made;
    while (made.size() < size) made.push_back(rect());
    return made;
  }

  CircleBuffer circles(std::size_t size) {
    CircleBuffer made;
    while (made.size() < size) made.push_back(circle());
    return made;
  }

  ProxyBuffer proxies(std::size_t size) {
    const std::vector<Proxy> table = proxy_table();
    ProxyBuffer made(table);
    while (made.size() < size) {
      const std::uint32_t which = odd() ? no_index - random.below(2) : random.below(table.size());
      made.push_back(which, point());
    }
    return made;
  }

  Capsule capsule() {
    const Vec2 a = point();
    const Vec2 b = random.one_in(12) ? a : Vec2{a.x + number(-4, 4), a.y + number(-4, 4)};
    return {a, b, random.one_in(4) ? 0 : length() / 2};
  }

  /// A box, a polygon, a chain, a proxy or a join of those.
  Outline outline() {
    const float radius = random.one_in(4) ? static_cast<float>(random.below(4)) / 4 : 0;
    switch (random.below(6)) {
      case 0: {
        const auto width = static_cast<float>(random.below(5));
        return Outline::box(width, static_cast<float>(random.below(5)));
      }
      case 1:
        return Outline::chain(ring(1 + random.below(5), true), radius);
      case 2:
        return Outline(lattice_proxy(1 + random.below(40)));
      case 3:
        return Outline::join({Outline::polygon(ring(3, true)), outline()});
      default: {
        const std::size_t size = 3 + random.below(random.one_in(2) ? 3 : 14);
        return Outline::polygon(ring(size, random.one_in(2)), radius);
      }
    }
  }

  /// Points on a lattice that go once round the origin. Unless `ragged`, they are convex.
  std::vector<Vec2> ring(std::size_t size, bool ragged) {
    constexpr std::array<Vec2, 4> quarter{{{7, 0}, {6, 3}, {5, 5}, {3, 6}}};
    std::vector<Vec2> points;
    for (std::size_t i = 0, first = random.below(16); i < size; ++i) {
      const std::size_t place = (first + i * 16 / size) % 16;
      const float scale = ragged ? static_cast<float>(1 + random.below(4)) / 8 : 0.25F;
      Vec2 point{quarter[place % 4].x * scale, quarter[place % 4].y * scale};
      for (std::size_t turns = place / 4; turns > 0; --turns) point = {-point.y, point.x};
      points.push_back(point);
    }
    return points;
  }

  /// Often unturned or by quarter turns, so that outlines touch. It has no outline.
  PlacedOutline pose() {
    constexpr std::array<Rotation, 4> square{{{1, 0}, {0, 1}, {-1, 0}, {1, 1}}};
    PlacedOutline made{nullptr, point()};
    made.rotation =
        random.one_in(2) ? square[random.below(4)] : Rotation::from_angle(random.uniform(-4, 4));
    if (random.one_in(3)) made.scale = {number(-2, 2), number(-2, 2)};
    if (odd()) made.rotation.sin = special();
    return made;
  }

  CapsuleBuffer capsules(std::size_t size) {
    CapsuleBuffer made;
    while (made.size() < size) made.push_back(capsule());
    return made;
  }

  /// The first of their table is empty.
  OutlineBuffer outlines(std::size_t size) {
    OutlineBuffer made;
    made.table.resize(1);
    while (made.table.size() < 8) made.table.push_back(outline());
    while (made.size() < size) {
      const std::uint32_t which =
          odd() ? no_index - random.below(2) : random.below(made.table.size());
      made.push_back(which, pose());
    }
    return made;
  }

  /// Layers or masks over three bits.
  std::vector<std::uint32_t> words(std::size_t size) {
    std::vector<std::uint32_t> made(size);
    for (std::uint32_t& word : made) word = word_of_bits();
    return made;
  }

  std::uint32_t word_of_bits() {
    const std::uint32_t bits = random.below(8);
    return (bits & 3U) | ((bits >> 2U) << 31U);
  }

  Random random;

 private:
  Proxy lattice_proxy(std::size_t size) {
    std::vector<Rect> boxes(size);
    for (Rect& box : boxes) {
      box.min = {static_cast<float>(random.between(-6, 4)) / 2,
                 static_cast<float>(random.between(-6, 4)) / 2};
      box.max = {box.min.x + static_cast<float>(random.below(3)) / 2, box.min.y + 1};
    }
    return Proxy(boxes);
  }

  bool odd() { return odd_one_in_ != 0 && random.one_in(odd_one_in_); }

  /// Mostly whole numbers and tenths, so that shapes touch exactly or nearly.
  float number(int low, int high) {
    if (odd()) return special();
    const auto whole = static_cast<float>(random.between(low, high));
    switch (random.below(8)) {
      case 0:
        return std::nextafter(whole, 1e9F);
      case 1:
        return whole > 0 || low < 0 ? std::nextafter(whole, -1e9F) : whole;
      case 2:
        return static_cast<float>(random.between(10 * low, 10 * high)) * 0.1F;
      case 3:
        return random.uniform(static_cast<float>(low), static_cast<float>(high));
      default:
        return whole;
    }
  }

  int reach_;
  std::size_t odd_one_in_;
};

}  // namespace graze::kit
