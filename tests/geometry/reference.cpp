// On a small lattice float arithmetic is exact, so the reference must agree with integers.

#include <algorithm>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

struct Box {
  int x, y, w, h;

  explicit Box(Random& random)
      : x(random.between(-6, 6)),
        y(random.between(-6, 6)),
        w(random.between(0, 6)),
        h(random.between(0, 6)) {}

  Rect rect() const {
    return xywh(static_cast<float>(x), static_cast<float>(y), static_cast<float>(w),
                static_cast<float>(h));
  }
  Circle disc() const { return {rect().min, static_cast<float>(w)}; }

  /// Twice the distance between the centres is less than the summed sizes.
  bool meets(const Box& other) const {
    return std::abs(2 * x + w - 2 * other.x - other.w) < w + other.w &&
           std::abs(2 * y + h - 2 * other.y - other.h) < h + other.h;
  }

  /// By trying every lattice point.
  int squared_distance_to(int px, int py) const {
    int least = 1 << 20;
    for (int i = x; i <= x + w; ++i) {
      for (int j = y; j <= y + h; ++j)
        least = std::min(least, (i - px) * (i - px) + (j - py) * (j - py));
    }
    return least;
  }

  /// By stepping out both ways.
  int steps_to_leave(const Box& other, int Box::*axis) const {
    for (int steps = 0;; ++steps) {
      Box ahead = *this;
      Box back = *this;
      ahead.*axis += steps;
      back.*axis -= steps;
      if (!ahead.meets(other) || !back.meets(other)) return steps;
    }
  }
};

TEST_CASE("the reference agrees with integer arithmetic on a lattice") {
  Random random(1);
  for (std::size_t round = 0; round < rounds(50'000); ++round) {
    const Box a(random);
    const Box b(random);
    INFO(show(a.rect()), " ", show(b.rect()));
    REQUIRE(overlaps(a.rect(), b.rect()) == a.meets(b));
    REQUIRE(rect_overlap_depth(a.rect(), b.rect()) ==
            Overlap{static_cast<float>(a.steps_to_leave(b, &Box::x)),
                    static_cast<float>(a.steps_to_leave(b, &Box::y))});

    const int to_rect = b.squared_distance_to(a.x, a.y);
    const Vec2 nearest = nearest_point(a.disc().center, b.rect());
    const int dx = static_cast<int>(nearest.x) - a.x;
    const int dy = static_cast<int>(nearest.y) - a.y;
    REQUIRE(dx * dx + dy * dy == to_rect);
    REQUIRE(overlaps(a.disc(), b.rect()) == (to_rect < a.w * a.w));
    REQUIRE((penetration_axis(a.disc(), b.rect()) == Axis::vertical) == (dy * dy > dx * dx));

    const int apart = (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
    REQUIRE(overlaps(a.disc(), b.disc()) == (apart < (a.w + b.w) * (a.w + b.w)));
  }
}

TEST_CASE("a placed proxy overlaps exactly when one of its moved boxes does") {
  for_seeds(300, [](Generator& generator) {
    const Proxy proxy = generator.proxy(generator.random.below(41));
    for (const Kind kind : kit::upright_kinds) {
      const Sample others(generator, kind, 20);
      for (std::size_t i = 0; i < others.size(); ++i) {
        const PlacedProxy placed = proxy.at(generator.point());
        bool expected = false;
        for (std::size_t box = 0; box < proxy.size(); ++box) {
          expected = expected || overlaps(translated(proxy.box(box), placed.position), others[i]);
        }
        INFO(show(placed), " ", show(others[i]));
        REQUIRE(overlaps(placed, others[i]) == expected);
        REQUIRE(overlaps(others[i], placed) == expected);
      }
    }
  });
}

}  // namespace
}  // namespace graze::test
