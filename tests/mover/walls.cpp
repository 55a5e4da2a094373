// Moves that must not pass through a wall, or show how it was cut. y points down.

#include <cmath>
#include <numbers>

#include "kit/harness.hpp"
#include "kit/walker.hpp"

namespace graze::test {
namespace {

constexpr MoveOptions from_above{.top_down = true};
constexpr MoveOptions from_the_side{.up = Up::negative_y};

ShapeView one_outline(const Outline& outline, Rotation turn = {}) {
  return ShapeView::outlines({&outline, 1}, 0, 0, 0, turn.cos, turn.sin);
}

bool is_about(Vec2 found, Vec2 expected, float within = 1e-4F) {
  return std::abs(found.x - expected.x) <= within && std::abs(found.y - expected.y) <= within;
}

TEST_CASE("a body that is wedged in a corridor stays there, crushed") {
  for (const float length : {1000.0F, 70.0F}) {
    const std::array walls{xywh(-length / 2, -19, length, 4), xywh(-length / 2, 15, length, 4)};
    const MoveResult end = move_and_slide(circle(0, 0, 15.01F), {0, 0}, walls, from_above);
    CHECK(end.crushed);
    CHECK(end.travel == Vec2{0, 0});
  }
}

TEST_CASE("the shortest way out is not taken if it leads through a wall") {
  // Up and left, the box would be free after 12.7, with its centre beyond the diagonal.
  const Outline slot = Outline::join(
      {Outline::chain({{-92, 90}, {90, -92}}), Outline::polygon({{-90, 96}, {96, -90}, {96, 96}})});
  const MoveResult end =
      move_and_slide(xywh(-8, -8, 16, 16), {0, 0}, one_outline(slot), from_above);
  CHECK(end.crushed);
  CHECK(end.travel == Vec2{0, 0});
}

TEST_CASE("a part that a turn has swung through a wall comes back") {
  const Outline tank = Outline::join({Outline::box(20, 20), Outline(xywh(10, -1, 14, 2))});
  const std::array wall{Capsule{{15, -500}, {15, 500}, 0}};
  const MoveResult end = move_and_slide(tank.at({0, 0}), {0, 0}, wall, from_above);
  CHECK_FALSE(end.crushed);
  CHECK_MESSAGE(is_about(end.travel, {-9, 0}, 1e-3F), show(end.travel));
}

TEST_CASE("a lid that presses a body into a funnel crushes it there") {
  const Outline funnel = Outline::chain({{-10, 60}, {0, 0}, {60, 60}});
  const std::array lid{xywh(-30, 19, 60, 8)};
  const MoveResult end =
      move_and_slide(xywh(-2, 12, 14, 14), {0, 0},
                     {{one_outline(funnel)}, {.shapes = lid, .moved_y = -7}}, from_above);
  CHECK(end.crushed);
  CHECK(is_about(end.travel, {0, 0}));
}

TEST_CASE("a box that is turned by right angles stops a capsule as an upright one does") {
  const Outline box = Outline::box(12, 12);
  for (int quarters = -8; quarters <= 8; ++quarters) {
    const double angle = quarters * std::numbers::pi / 2;
    for (const Rotation turn :
         {Rotation{static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))},
          Rotation{std::cos(static_cast<float>(angle)), std::sin(static_cast<float>(angle))}}) {
      INFO(quarters, " quarter turns");
      const MoveResult end = move_and_slide(Capsule{{-9.5F, -9}, {-9.5F, -4}, 3}, {2, 0},
                                            one_outline(box, turn), from_above);
      CHECK(is_about(end.travel, {0.5F, 0}));
      CHECK(end.on_wall_right);
    }
  }
}

TEST_CASE("a line does not slide into the seam between two parts of a body") {
  const Proxy boxes(std::array{xywh(-4, 0, 8, 8), xywh(-8, 8, 16, 16)});
  const Outline hat =
      Outline::polygon({{-4, 0}, {4, 0}, {4, 8}, {8, 8}, {8, 24}, {-8, 24}, {-8, 8}, {-4, 8}});
  const Outline across = Outline::chain({{20, 8}, {60, 8}});
  for (const ShapeRef& body : {ShapeRef(boxes.at({0, 0})), ShapeRef(hat.at({0, 0}))}) {
    const MoveResult end = move_and_slide(body, {100, 0}, one_outline(across), from_above);
    CHECK(end.travel == Vec2{16, 0});
    CHECK(end.on_wall_right);
    const MoveResult again =
        move_and_slide(translated(body, end.travel), {1, 0}, one_outline(across), from_above);
    CHECK(again.travel == Vec2{0, 0});

    const std::array post{Capsule{{4, -10}, {4, -50}, 0}};
    CHECK(move_and_slide(body, {0, -100}, post, from_above).travel == Vec2{0, -18});
    const std::array rail{Capsule{{20, 24}, {60, 24}, 0}};
    CHECK(move_and_slide(body, {100, 0}, rail, from_above).travel == Vec2{100, 0});
  }
}

TEST_CASE("a body without width does not slide into the seam of a solid") {
  for_seeds(3000, [](Generator& generator) {
    Random& random = generator.random;
    const bool upright = random.one_in(2);
    const float sign = random.one_in(2) ? 1 : -1;
    const float far = std::array{0.0F, 100.0F, 1e4F}[random.below(3)];
    const auto at = [&](float along, float across) {
      return upright ? Vec2{across, sign * along} : Vec2{sign * along, across};
    };
    const auto box = [&](Vec2 p, Vec2 q) { return Rect::from_corners(p, q); };
    const std::array tiles{box(at(20, far - 8), at(28, far)), box(at(20, far), at(28, far + 8))};
    const Outline joined{Proxy(tiles)};
    const Outline line = Outline::chain({at(-4, 0), at(-2, 0), at(0, 0)});
    const Proxy spear(std::array{box(at(-16, -3), at(-10, 3)),
                                 box(at(-10, 0), at(0, random.one_in(2) ? 0 : 1e-5F))});
    const Outline turning_spear(spear);
    const Vec2 tip = at(0, far);
    const std::array<ShapeRef, 7> bodies{
        box(at(-4, far), tip), box(tip, tip), Circle{tip, 0},       Capsule{at(-4, far), tip, 0},
        line.at(tip),          spear.at(tip), turning_spear.at(tip)};
    const std::size_t kind = random.below(bodies.size());
    const MoveOptions options{Up::negative_y, random.one_in(2), 1.2F, random.one_in(2) ? 3.0F : 0};
    const Vec2 delta = at(std::array{100.0F, 21.0F, 4.0F, 0.25F}[random.below(4)], 0);
    const ShapeView solids = random.one_in(2) ? ShapeView(tiles) : one_outline(joined);
    ShapeRef body = bodies[kind];
    Vec2 travel{};
    for (int frame = 0; frame < 90; ++frame) {
      const Vec2 step = move_and_slide(body, delta, solids, options).travel;
      body = translated(body, step);
      travel = {travel.x + step.x, travel.y + step.y};
    }
    INFO("kind ", kind, " at ", far, " by ", show(delta), " goes ", show(travel));
    REQUIRE(is_about(travel, at(20, 0), 0.02F));
  });
}

TEST_CASE("a one-way slope holds a body that is in a plank level with its top") {
  const Outline slope = Outline::chain({{0, 0}, {64, -32}});
  const std::array plank{xywh(48, -32, 64, 4)};
  const std::array groups{Solids{.shapes = one_outline(slope), .one_way = true},
                          Solids{.shapes = plank, .one_way = true}};
  const MoveOptions options{.up = Up::negative_y, .snap_distance = 4};
  const MoveResult end = move_and_slide(xywh(40, -50, 12, 24), {1, 0.5F}, groups, options);
  CHECK(is_about(end.travel, {1, -0.5F}));
  CHECK(end.on_floor);
  for (const Build build : all_builds) {
    Walker body{{20, -40}, build, 12};
    body.move({0, 99}, {groups[0], groups[1]}, options);
    while (body.feet.x < 100)
      REQUIRE(body.move({1, 0.5F}, {groups[0], groups[1]}, options).on_floor);
    CHECK(body.feet.y == doctest::Approx(-32));
  }
}

TEST_CASE("a body that drops through a one-way lift stays under it") {
  for (const Build build : all_builds) {
    for (const float speed : {-1.0F, 0.0F, 1.0F, 4.0F}) {
      Walker body{{0, 0}, build, 12};
      std::array lift{xywh(-50, 0, 100, 4)};
      for (int frame = 0; frame < 30; ++frame) {
        INFO("a lift at ", speed, " in frame ", frame);
        lift[0] = translated(lift[0], {0, speed});
        body.move({0, 0.5F * static_cast<float>(frame + 1)},
                  {{.shapes = lift, .one_way = true, .moved_y = speed}},
                  {.drop_through = frame == 0});
        REQUIRE_FALSE(body.last.on_floor);
        REQUIRE(body.feet.y > lift[0].min.y);
      }
    }
  }
}

TEST_CASE("a body that drops through a one-way slope passes all of its pieces") {
  for_seeds(200, [](Generator& generator) {
    Random& random = generator.random;
    const float slope = random.uniform(-0.8F, 0.8F);
    const float bend = random.one_in(2) ? 0 : random.uniform(-0.004F, 0.004F);
    const auto piece = static_cast<float>(random.between(2, 16));
    std::vector<Vec2> points;
    for (int i = -20; i <= 20; ++i) {
      const float x = piece * static_cast<float>(i);
      points.push_back({x, x * (slope + bend * x)});
    }
    const Outline chain = Outline::chain(points);
    std::vector<Capsule> pieces;
    for (std::size_t i = 1; i < points.size(); ++i) pieces.push_back({points[i - 1], points[i], 0});
    const Solids platform{.shapes = random.one_in(2) ? one_outline(chain) : ShapeView(pieces),
                          .one_way = true};
    Walker body{{random.uniform(-8, 8), -60}, all_builds[random.below(all_builds.size())], 12};
    REQUIRE(body.move({0, 99}, {platform}).on_floor);
    for (int frame = 0; frame < 20; ++frame) {
      const Vec2 fall{0, 0.5F * static_cast<float>(frame + 1)};
      REQUIRE(body.move(fall, {platform}, {.drop_through = frame == 0}).travel == fall);
    }
  });
}

TEST_CASE("a body walks on a one-way floor past the foot of a ramp, from behind") {
  const std::array pieces{Capsule{{-64, 0}, {0, 0}, 0}, Capsule{{0, 0}, {64, 0}, 0},
                          Capsule{{0, 0}, {64, -32}, 0}};
  for (const Build build : all_builds) {
    Walker body{{50, 0}, build, 12};
    while (body.feet.x > -40)
      REQUIRE(body.move({-1, 0.5F}, {{.shapes = pieces, .one_way = true}}).on_floor);
  }
}

TEST_CASE("a one-way block has one floor, however many rows it is made of") {
  const std::array rows{xywh(-32, 0, 64, 16), xywh(-32, 16, 32, 16), xywh(0, 16, 32, 16),
                        xywh(-32, 40, 64, 4)};
  const Solids block{.shapes = rows, .one_way = true};
  for (const Build build : all_builds) {
    Walker body{{1, 0}, build, 12};
    body.move({0, 1}, {block}, {.drop_through = true});
    CHECK(body.move({0, 99}, {block}).on_floor);
    CHECK(body.feet.y == 40);
  }
}

/// Plays one frame of a batch whose bodies are their own solids.
std::vector<MoveResult> move_among_themselves(std::vector<Rect>& bodies,
                                              const std::vector<float>& delta_x) {
  std::vector<MoveResult> ends(bodies.size());
  move_and_slide_each(bodies, delta_x, 0, {{.shapes = bodies, .filter = Filter::skipping_self()}},
                      ends, from_above);
  for (std::size_t i = 0; i < bodies.size(); ++i) bodies[i] = translated(bodies[i], ends[i].travel);
  return ends;
}

TEST_CASE("two bodies of a batch that walk into each other come to rest, touching") {
  std::vector bodies{xywh(0, 0, 12, 24), xywh(15, 0, 12, 24)};
  for (int frame = 0; frame < 4; ++frame) {
    const std::vector<MoveResult> ends = move_among_themselves(bodies, {2, -2});
    CHECK(bodies[0].max.x == bodies[1].min.x);
    if (frame > 0) CHECK((ends[0].travel == Vec2{0, 0} && ends[1].travel == Vec2{0, 0}));
  }
}

TEST_CASE("two bodies of a batch on one spot part, and stop") {
  std::vector bodies(2, xywh(0, 0, 12, 24));
  for (int frame = 0; frame < 4; ++frame) {
    move_among_themselves(bodies, {0, 0});
    CHECK(bodies == std::vector{xywh(12, 0, 12, 24), xywh(0, 0, 12, 24)});
  }
}

TEST_CASE("a body is pushed over a lip that it could step over") {
  const std::array floor{xywh(-100, 0, 200, 10), xywh(0, -0.25F, 100, 0.25F)};
  for (const Build build : all_builds) {
    Walker body{{-6, 0}, build, 12};
    std::array pusher{xywh(-32, -40, 20, 36)};
    for (int frame = 0; frame < 20; ++frame) {
      pusher[0] = translated(pusher[0], {1, 0});
      const MoveResult& end =
          body.move({0, 0.5F}, {{floor}, {.shapes = pusher, .moved_x = 1}}, {.step_height = 3});
      INFO("build ", static_cast<int>(build), " in frame ", frame, " goes ", show(end.travel));
      REQUIRE(end.on_floor);
      REQUIRE_FALSE(end.crushed);
      if (frame == 0 && build == Build::box) CHECK(end.travel == Vec2{1, -0.25F});
    }
    CHECK(is_about(body.feet, {14, -0.25F}));
  }
}

TEST_CASE("a box that is made anew from its position and its size is clear") {
  for_seeds(60, [](Generator& generator) {
    Random& random = generator.random;
    std::vector<std::uint8_t> cells(400, 1);
    for (std::size_t i = 21; i < 379; ++i) cells[i] = (i + 1) % 20 < 2 || random.one_in(6) ? 1 : 0;
    cells[210] = 0;
    const TileView tiles{cells, 20, {1, 1}, {random.uniform(-15, 0), random.uniform(-15, 0)}};
    const Vec2 size{random.one_in(2) ? 0.8F : random.uniform(0.1F, 0.9F), 0.9F};
    Vec2 at = translated(tile_rect(tiles, 210), {0.05F, 0.05F}).min;
    for (int frame = 0; frame < 1000; ++frame) {
      const Vec2 delta{random.uniform(-1, 1), random.uniform(-1, 1)};
      const Vec2 travel =
          move_and_slide(xywh(at.x, at.y, size.x, size.y), delta, tiles, from_the_side).travel;
      INFO("from ", show(at), " by ", show(delta), " goes ", show(travel));
      at = {at.x + travel.x, at.y + travel.y};
      REQUIRE_FALSE(any(xywh(at.x, at.y, size.x, size.y), tiles));
    }
  });
}

TEST_CASE("a body that the game puts deep in a rock takes the shortest way out") {
  const std::array rock{circle(0, 0, 45)};
  const MoveResult move = move_and_slide(circle(3, 4, 2), {0, 0}, rock, {.top_down = true});
  CHECK(!move.crushed);
  CHECK(move.travel.x == doctest::Approx(42 * 0.6));
  CHECK(move.travel.y == doctest::Approx(42 * 0.8));
}

}  // namespace
}  // namespace graze::test
