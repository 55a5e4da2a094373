// Rays and sweeps that must not pass through a seam, or show one.

#include <cmath>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

bool has_direction(Vec2 found, Vec2 expected) {
  return std::abs(found.x - expected.x) < 1e-6F && std::abs(found.y - expected.y) < 1e-6F;
}

TEST_CASE("a ray along the seam between tiles with outlines hits where the seam begins") {
  const std::array<std::uint8_t, 4> cells{1, 1, 1, 1};
  const std::array outlines{Outline(), Outline(xywh(0, 0, 16, 16))};
  const TileMap map({cells, 2, {16, 16}}, outlines);
  const std::optional<Hit> hit = raycast({16, -8}, {0, 64}, map);
  REQUIRE(hit);
  CHECK(hit->t == 0.125F);
  CHECK(hit->normal == Vec2{0, -1});
  CHECK(hit->point == Vec2{16, 0});
  CHECK(hit->index == 0);
  CHECK_FALSE(hit->started_inside);
  CHECK_FALSE(raycast({0, -8}, {0, 64}, map));
  for (const Vec2 delta : {Vec2{0, 64}, Vec2{9, 1}, Vec2{-9, 0}})
    CHECK(raycast({16, 8}, delta, map).value().started_inside);
  for (const ShapeRef& mover : {ShapeRef(circle(16, -8, 0)), ShapeRef(xywh(16, -12, 0, 4)),
                                ShapeRef(Capsule{{16, -8}, {16, -12}, 0})}) {
    CHECK(sweep(mover, {0, 64}, map).value().t == 0.125F);
    CHECK(sweep(mover, {0, 64}, TileView{cells, 2, {16, 16}}).value().t == 0.125F);
  }
}

TEST_CASE("a ray does not pass through the joint of two segments") {
  const std::array wall{Capsule{{0, -10}, {0, 0}, 0}, Capsule{{0, 0}, {0, 10}, 0}};
  const std::optional<Hit> hit = raycast({-5, 0}, {10, 0}, wall);
  REQUIRE(hit);
  CHECK(hit->t == 0.5F);
  CHECK(hit->normal == Vec2{-1, 0});
  CHECK(raycast({-5 + hit->travel.x, 0}, {10, 0}, wall));

  const std::array tip{Capsule{{-5, 10}, {0, 0}, 0}, Capsule{{0, 0}, {5, 10}, 0}};
  CHECK_FALSE(raycast({-5, 0}, {10, 0}, tip));
  const std::array step{Capsule{{0, -10}, {0, 0}, 0}, Capsule{{0, 0}, {1, 0}, 0},
                        Capsule{{1, 0}, {2, 0}, 0}, Capsule{{2, 0}, {3, 0}, 0},
                        Capsule{{3, 0}, {3, 10}, 0}};
  CHECK(raycast({-5, 0}, {16, 0}, step).value().t == 0.5F);
  CHECK_FALSE(visible({-5, 0}, {11, 0}, step));
}

TEST_CASE("a ray does not pass between solids that touch in one point") {
  const std::array corners{xywh(0, 0, 16, 16), xywh(16, 16, 16, 16)};
  const Proxy boxes(corners);
  CHECK(raycast({8, 24}, {16, -16}, corners).value().t == 0.5F);
  CHECK(raycast({8, 24}, {16, -16}, boxes.at({0, 0})).value().t == 0.5F);
  CHECK_FALSE(raycast({8, 24}, {16, -16}, corners[0]));
  const std::array posts{circle(0, -4, 4), circle(0, 4, 4)};
  CHECK(raycast({-8, 0}, {16, 0}, posts).value().t == 0.5F);
}

TEST_CASE("a point that moves hits a rect as a ray does") {
  const std::array wall{xywh(10, -5, 2, 10)};
  const std::array point{circle(0, 0, 0)};
  const Proxy boxes(wall);
  for (const auto& hit : {sweep(point[0], {20, 0}, wall[0]), sweep(point[0], {20, 0}, wall),
                          sweep(point[0], {20, 0}, boxes.at({0, 0})),
                          sweep(Capsule{{0, 0}, {0, 0}, 0}, {20, 0}, wall)})
    CHECK(hit == Hit{0.5F, {-1, 0}, {10, 0}, {10, 0}, 0, false});
  CHECK(sweep(circle(11, 0, 0), {20, 0}, wall).value().started_inside);

  on_each_backend([&] {
    std::vector<SweptPair> pairs;
    PairFinder().find_swept(point, 20, 0, wall, 0, 0, pairs);
    CHECK(pairs == std::vector<SweptPair>{{0, 0, 0.5F, {-1, 0}}});
    PairFinder().find_swept(wall, 0, 0, point, 20, 0, pairs);
    CHECK(pairs == std::vector<SweptPair>{{0, 0, 0.5F, {1, 0}}});
    PairFinder().find_swept(point, 20, 0, wall, 0, 0, pairs, {.max_partners = 1});
    CHECK(pairs.size() == 1);
  });
}

TEST_CASE("a face that lies against the next tile is never the normal") {
  const std::array<std::uint8_t, 6> cells{0, 1, 0, 1, 0, 1};
  const TileView wall{cells, 2, {16, 16}};
  const Proxy boxes(std::array{xywh(16, 0, 16, 16), xywh(16, 16, 16, 16), xywh(16, 32, 16, 16)});
  const auto check = [](const auto& targets) {
    CHECK(raycast({8, 8}, {16, 16}, targets).value().normal == Vec2{-1, 0});
    CHECK(sweep(xywh(0, 24, 8, 8), {16, -16}, targets).value().normal == Vec2{-1, 0});
  };
  check(wall);
  check(boxes.at({0, 0}));

  const std::array<std::uint8_t, 4> hill{0, 2, 2, 1};
  const std::array outlines{Outline(), Outline(), Outline::polygon({{0, 16}, {16, 0}, {16, 16}})};
  const Hit hit = raycast({16, 0}, {0, 32}, TileMap({hill, 2, {16, 16}}, outlines)).value();
  CHECK(has_direction(hit.normal, {-std::sqrt(0.5F), -std::sqrt(0.5F)}));
}

TEST_CASE("a ball that lands beside a seam gets the normal of the floor") {
  const std::array floor{xywh(0, 100, 16, 16), xywh(16, 100, 16, 16)};
  for (const float height : {50.0F, -5000.0F}) {
    for (int step = -100; step <= 100; ++step) {
      const Circle ball = circle(16 + 0.0005F * static_cast<float>(step), height, 6);
      REQUIRE(sweep(ball, {0, 110 - height}, floor).value().normal == Vec2{0, -1});
    }
  }
}

TEST_CASE("a ray that is reflected from the point of its hit gets away") {
  std::size_t hits = 0;
  for_seeds(3000, [&](Generator& generator) {
    Random& random = generator.random;
    const float far = std::array{0.0F, 100.0F, 1e4F}[random.below(3)];
    const auto place = [&](float spread) {
      return Vec2{far + random.uniform(-spread, spread), far + random.uniform(-spread, spread)};
    };
    const Outline box = Outline::box(30, 14);
    const std::array<ShapeRef, 5> targets{
        Circle{place(2), random.uniform(1, 20)}, Rect::from_corners(place(20), place(20)),
        Capsule{place(20), place(20), 4}, Capsule{place(20), place(20), 0},
        box.at(place(2), Rotation::from_angle(random.uniform(0, 7)))};
    const ShapeRef& target = targets[random.below(targets.size())];
    const Vec2 origin = place(200);
    const Vec2 aim = place(5);
    const Vec2 delta{2 * (aim.x - origin.x), 2 * (aim.y - origin.y)};
    const std::optional<Hit> hit = raycast(origin, delta, target);
    if (!hit || hit->started_inside) return;
    ++hits;
    const float into = 2 * (delta.x * hit->normal.x + delta.y * hit->normal.y);
    REQUIRE_FALSE(raycast(
        hit->point, {delta.x - into * hit->normal.x, delta.y - into * hit->normal.y}, target));
    REQUIRE(distance(target, hit->point) <= (far + 100) * 0x1p-19F);
  });
  CHECK(hits > rounds(1500));
}

}  // namespace
}  // namespace graze::test
