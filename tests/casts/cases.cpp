#include <cmath>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

using doctest::Approx;

TEST_CASE("a push is clear despite rounding") {
  const Rect box = xywh(0.3F, 0, 1, 1);
  const Rect wall = xywh(0.7F, -5, 5, 10);
  const Contact found = contact(box, wall).value();
  CHECK(found.normal == Vec2{-1, 0});
  CHECK(found.depth == Approx(0.6));
  CHECK_FALSE(overlaps(translated(box, found.push), wall));
}

TEST_CASE("a centre inside leaves by the nearest side") {
  CHECK(contact(circle(30, 8, 1), xywh(0, 0, 100, 10)) == Contact{{0, 1}, 3, {0, 3}});
  CHECK(contact(xywh(0, 0, 100, 10), circle(30, 8, 1)) == Contact{{0, -1}, 3, {0, -3}});
}

TEST_CASE("coincident centres part along +x") {
  CHECK(contact(circle(5, 5, 2), circle(5, 5, 2)) == Contact{{1, 0}, 4, {4, 0}});
  CHECK(contact(xywh(0, 0, 2, 2), xywh(0, 0, 2, 2)) == Contact{{1, 0}, 2, {2, 0}});
  CHECK(contact(xywh(0, 0, 2, 2), circle(1, 1, 1)) == Contact{{1, 0}, 2, {2, 0}});
}

TEST_CASE("a proxy's boxes push once, not each") {
  const Proxy floor{xywh(0, 0, 1, 1), xywh(1, 0, 1, 1)};
  CHECK(contact(xywh(0.5F, 0.75F, 1, 1), floor.at({0, 0})).value().push == Vec2{0, 0.25F});
}

TEST_CASE("a ball leaves a hollow corner along the diagonal") {
  const Proxy ell{xywh(-1, -1, 99, 1), xywh(-1, -1, 1, 99)};
  const Contact found = contact(circle(0.75F, 0.75F, 1), ell.at({0, 0})).value();
  CHECK(found.push.x == Approx(0.25));
  CHECK(found.push.y == Approx(0.25));
}

TEST_CASE("a fast ball does not tunnel") {
  const Hit hit = sweep(circle(0, 0, 1), {100, 0}, xywh(50, -5, 1, 10)).value();
  CHECK(hit == Hit{0.49F, {-1, 0}, {50, 0}, {49, 0}, 0, false});
}

TEST_CASE("a ball meets a corner with the corner's normal, and may pass it") {
  const Hit hit = sweep(circle(-10, 3, 5), {20, 0}, xywh(0, -9, 9, 9)).value();
  CHECK(hit == Hit{0.3F, {-0.8F, 0.6F}, {0, 0}, {6, 0}, 0, false});
  CHECK_FALSE(sweep(circle(-10, -2, 5), {12, 12}, xywh(0, -9, 9, 9)));
}

TEST_CASE("touching, grazing and leaving are misses") {
  const Rect box = xywh(0, 1, 1, 1);
  const Rect floor = xywh(-5, 0, 10, 1);
  CHECK_FALSE(sweep(box, {3, 0}, floor));
  CHECK_FALSE(sweep(box, {0, 1}, floor));
  CHECK_FALSE(sweep(xywh(0, 2, 1, 1), {0, -1}, floor));
  CHECK_FALSE(sweep(circle(-9, 2, 1), {18, 0}, circle(0, 0, 1)));
  CHECK(sweep(box, {0, -1}, floor) == Hit{0, {0, 1}, {0.5F, 1}, {0, 0}, 0, false});
}

TEST_CASE("a ball that was stopped by one tile rolls onto the next") {
  for (int i = 1; i < 200; ++i) {
    const float top = 0.1F * static_cast<float>(i);
    const RectBuffer tiles = rects({{{0, -9}, {1, top}}, {{1, -9}, {9, top}}});
    const Circle ball = circle(0.5F, top + 1, 0.3F);
    const Circle resting = translated(ball, sweep(ball, {0, -2}, tiles).value().travel);
    CHECK_FALSE(sweep(resting, {3, 0}, tiles));
  }
}

TEST_CASE("a seam gives one normal, and both bricks can be listed") {
  const RectBuffer bricks = rects({xywh(0, 0, 10, 5), xywh(10, 0, 10, 5)});
  CHECK(sweep(circle(10, -5, 1), {0, 10}, bricks) == Hit{0.4F, {0, -1}, {10, 0}, {0, 4}, 0, false});
  std::vector<Hit> all;
  sweep_all(circle(10, -5, 1), {0, 10}, bricks, all);
  REQUIRE(all.size() == 2);
  CHECK(all[1] == Hit{0.4F, {0, -1}, {10, 0}, {0, 4}, 1, false});
}

TEST_CASE("starting inside comes before a touch at a lower index") {
  const RectBuffer boxes = rects({xywh(1, 0, 1, 1), xywh(-1, -9, 1.25F, 20)});
  const Hit hit = sweep(xywh(0, 0, 1, 1), {1, 0}, boxes).value();
  CHECK(hit == Hit{0, {1, 0}, {0.125F, 0.5F}, {0, 0}, 1, true});
}

TEST_CASE("a ray along an edge counts boxes as half open") {
  CHECK_FALSE(raycast({531, 301}, {16, 0}, xywh(900, 301, 15, 35)));
  const RectBuffer tiles = rects({xywh(0, 0, 16, 16), xywh(0, 16, 16, 16)});
  CHECK(raycast({-5, 16}, {40, 0}, tiles) == Hit{0.125F, {-1, 0}, {0, 16}, {5, 0}, 1, false});
  CHECK_FALSE(raycast({-5, 32}, {40, 0}, tiles));
  CHECK_FALSE(raycast({0, 8}, {-1, 0}, tiles));
  CHECK_FALSE(raycast({-1, 1}, {2, -2}, tiles));
  CHECK(raycast({8, 8}, {1, 0}, tiles).value().started_inside);
}

TEST_CASE("a delta that is not finite is a miss") {
  for (const float bad : {nan, inf, -inf}) {
    CHECK_FALSE(sweep(circle(0, 0, 1), {bad, 0}, xywh(-9, -9, 20, 20)));
    CHECK_FALSE(raycast({0, 0}, {0, bad}, xywh(-9, -9, 20, 20)));
  }
}

}  // namespace
}  // namespace graze::test
