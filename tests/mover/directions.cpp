// Any direction as up, ceilings that do not deflect, and the nudge into a doorway.

#include "kit/harness.hpp"
#include "kit/walker.hpp"

namespace graze::test {
namespace {

Vec2 turned_by(Rotation turn, Vec2 v) {
  return {turn.cos * v.x - turn.sin * v.y, turn.sin * v.x + turn.cos * v.y};
}

TEST_CASE("with a slanted up_direction a vast floor holds a body where a small one does") {
  const Circle ball{{3, 9}, 2};
  const MoveOptions options{.up_direction = {1, 3}};
  const Outline roof = Outline::polygon({{-1, 0}, {0, -1}, {1, 0}});
  for (const float width : {100.0F, 1e12F, 1e25F, std::numeric_limits<float>::infinity()}) {
    INFO(width);
    const auto check_lands = [&](const ShapeView& floor) {
      const MoveResult move = move_and_slide(ball, {-3, -9}, floor, options);
      CHECK(move.on_floor);
      CHECK(move.travel.y == doctest::Approx(-7).epsilon(1e-4));
    };
    check_lands(std::vector{Rect{{-width, -5}, {width, 0}}});
    if (std::isinf(width)) continue;
    check_lands(std::vector{Capsule{{-width, -1}, {width, -1}, 1}});
    check_lands(ShapeView::outlines(std::span(&roof, 1), 0U, std::array{0.0F}, 0.0F, 1.0F, 0.0F,
                                    width, 5.0F));
  }
}

TEST_CASE("with up_direction a walk is that of the turned world") {
  const std::array world{Outline::polygon({{-200, 0},
                                           {-40, 0},
                                           {-40, -3},
                                           {0, -3},
                                           {40, -23},
                                           {70, -23},
                                           {90, -13},
                                           {120, -13},
                                           {120, -90},
                                           {130, -90},
                                           {130, 30},
                                           {-200, 30}}),
                         Outline(xywh(-120, -20, 40, 2))};
  const std::array bodies{Outline::box(10, 16), Outline(Capsule{{0, -4}, {0, 4}, 4}),
                          Outline(circle(0, 0, 8))};
  for_seeds(150, [&](Generator& generator) {
    Random& random = generator.random;
    const Rotation turn =
        random.one_in(4) ? Rotation{0, -1} : Rotation::from_angle(random.uniform(-4, 4));
    const Outline& body = bodies[random.below(3)];
    const auto move = [&](Vec2 at, Vec2 delta, Rotation by, Vec2 up_direction) {
      const auto part = [&](std::uint32_t which) {
        return ShapeView::outlines(world, which, 0, 0, by.cos, by.sin);
      };
      return move_and_slide(
          body.at(turned_by(by, at), by), turned_by(by, delta),
          {{.shapes = part(0), .belt = 0.25F}, {.shapes = part(1), .one_way = true}},
          {.up = Up::negative_y,
           .step_height = 4,
           .snap_distance = 3,
           .up_direction = up_direction});
    };
    Vec2 at{random.uniform(-110, 100), -45};
    const float speed = random.uniform(-1, 3);
    for (int frame = 0; frame < 60; ++frame) {
      const Vec2 delta{speed, frame % 23 == 22 ? -21.3F : 2.7F};
      const MoveResult plain = move(at, delta, {}, {});
      const MoveResult tilted = move(at, delta, turn, turned_by(turn, {0, -7}));
      const Vec2 expected = turned_by(turn, plain.travel);
      INFO("frame ", frame, " at ", show(at));
      REQUIRE(std::hypot(tilted.travel.x - expected.x, tilted.travel.y - expected.y) < 0.01F);
      REQUIRE(
          std::tuple(tilted.on_floor, tilted.on_wall_left, tilted.on_wall_right, tilted.crushed) ==
          std::tuple(plain.on_floor, plain.on_wall_left, plain.on_wall_right, false));
      REQUIRE(std::abs(tilted.floor_normal.x - turned_by(turn, plain.floor_normal).x) < 0.01F);
      REQUIRE(!overlaps(translated(body.at(turned_by(turn, at), turn), tilted.travel),
                        world[0].at({0, 0}, turn)));
      at = {at.x + plain.travel.x, at.y + plain.travel.y};
    }
  });
}

TEST_CASE(
    "a body walks round a planet without leaving it, and stands on a wall under sideways gravity") {
  const std::array planet{circle(1000, 500, 100)};
  Circle body = circle(1000, 605, 5);
  float lowest = body.center.y;
  for (int frame = 0; frame < 400; ++frame) {
    const Vec2 up{(body.center.x - 1000) / 105, (body.center.y - 500) / 105};
    const MoveResult move = move_and_slide(body, {2 * up.y - up.x / 4, -2 * up.x - up.y / 4},
                                           planet, {.up_direction = up});
    body = translated(body, move.travel);
    REQUIRE((move.on_floor && !any(body, planet)));
    lowest = std::min(body.center.y, lowest);
  }
  CHECK(lowest < 396);

  const std::array room{Rect{{-inf, -inf}, {0, inf}}, xywh(0, -20, 50, 10)};
  const MoveResult move =
      move_and_slide(xywh(3, 0, 4, 4), {-5, -30}, room, {.up_direction = {1e-30F, 0}});
  CHECK(move.travel == Vec2{-3, -10});
  CHECK((move.floor_normal == Vec2{1, 0} && move.on_wall_right && !move.on_wall_left));
  CHECK(move_and_slide(xywh(3, 0, 4, 4), {-5, 0}, room, {.up_direction = {3, 1}}).on_floor);
  CHECK_THROWS_WITH((void)move_and_slide(Rect{}, {0, 0}, room, {.up_direction = {nan, 0}}),
                    doctest::Contains("up_direction"));
}

TEST_CASE("without slide_on_ceiling a sloped ceiling ends the rise and keeps the body's x") {
  const std::array roof{Capsule{{-100, -80}, {100, 20}, 0}};
  for (const Build build : all_builds) {
    Walker sliding{{0, 5}, build, 10};
    CHECK(sliding.move({0, -40}, {{roof}}).travel.x < -1);
    Walker stopped{{0, 5}, build, 10};
    const MoveResult& move = stopped.move({0, -40}, {{roof}}, {.slide_on_ceiling = false});
    CHECK((move.on_ceiling && std::abs(move.travel.x) < 1e-4F && move.travel.y > -30));
    Walker drifting{{0, 5}, build, 10};
    CHECK(drifting.move({-3, -40}, {{roof}}, {.slide_on_ceiling = false}).travel.x ==
          doctest::Approx(-3));
  }
}

TEST_CASE("from above, corner_nudge helps a body into a doorway in every direction") {
  const std::array jambs{Outline(xywh(10, 6, 8, 40)), Outline(xywh(10, -46, 8, 40))};
  const std::array<std::uint32_t, 2> which{0, 1};
  for (const Rotation turn : {Rotation{1, 0}, Rotation{0, 1}, Rotation{-1, 0}, Rotation{0, -1},
                              Rotation::from_angle(0.6F)}) {
    for (const Outline& body : {Outline::box(10, 10), Outline(circle(0, 0, 5))}) {
      const auto progress = [&](float aside, float nudge) {
        const MoveResult move =
            move_and_slide(body.at(turned_by(turn, {0, aside}), turn), turned_by(turn, {12, 0}),
                           ShapeView::outlines(jambs, which, 0, 0, turn.cos, turn.sin),
                           {.top_down = true, .corner_nudge = nudge});
        return move.travel.x * turn.cos + move.travel.y * turn.sin;
      };
      for (const float side : {-1.0F, 1.0F}) {
        CHECK(progress(4 * side, 3.5F) == doctest::Approx(12));
        CHECK(progress(4 * side, 2) < 11.5F);
        CHECK(progress(20 * side, 3.5F) == doctest::Approx(5));
      }
    }
  }
}

}  // namespace
}  // namespace graze::test
