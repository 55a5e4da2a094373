// Solids that turn, and belts.

#include "kit/harness.hpp"
#include "kit/walker.hpp"

namespace graze::test {
namespace {

/// One outline that a test turns about a fixed place, with its angle kept as a game would keep it.
struct Turntable {
  Outline outline;
  Vec2 at;
  float angle = 0, turned = 0;

  void turn_to(float next) { turned = next - std::exchange(angle, next); }
  PlacedOutline shape() const { return outline.at(at, Rotation::from_angle(angle)); }
  Solids solids(bool one_way = false) const {
    const Rotation turn = Rotation::from_angle(angle);
    return {.shapes = ShapeView::outlines({&outline, 1}, 0U, at.x, at.y, turn.cos, turn.sin),
            .one_way = one_way,
            .turned = turned};
  }
  /// A point of the world, in the outline's own coordinates.
  Vec2 local(Vec2 point) const {
    const auto [cos, sin] = Rotation::from_angle(angle);
    return {cos * (point.x - at.x) + sin * (point.y - at.y),
            cos * (point.y - at.y) - sin * (point.x - at.x)};
  }
};

struct Swing {
  bool one_way;
  int period;
  /// The angle that the plank swings about.
  float middle;
};

TEST_CASE("a rider stays on a solid or one-way seesaw, and does not creep") {
  const std::array planks{
      Outline::box(200, 8), Outline::chain({{-100, -4}, {100, -4}}),
      Outline::polygon({{-100, -4}, {100, -4}, {100, 4}, {61, 2}, {30, 9}, {-100, 4}})};
  for (const Build build : all_builds) {
    for (const Outline& plank : planks) {
      for (const Swing swing :
           {Swing{false, 120, 0}, {true, 120, 0}, {true, 16, 0}, {false, 90, 0.3F}}) {
        const bool one_way = swing.one_way;
        const int period = swing.period;
        INFO("build ", static_cast<int>(build), " plank ", &plank - planks.data(), " period ",
             period, " one-way ", one_way);
        Turntable seesaw{plank, {700, 400}};
        Walker rider{{760, 396}, build, 12};
        const int cycles = 2 + static_cast<int>(rounds(20));
        Vec2 after_first{};
        for (int frame = 1; frame <= cycles * period; ++frame) {
          const float phase =
              6.2831853F * static_cast<float>(frame % period) / static_cast<float>(period);
          seesaw.turn_to(swing.middle == 0 ? 0.4F * std::sin(phase)
                                           : swing.middle * (1 - std::cos(phase)));
          const ShapeRef before = rider.shape();
          const MoveResult& move = rider.move({0, 0.3F}, {seesaw.solids(one_way)});
          REQUIRE((move.on_floor && !move.crushed));
          REQUIRE(!overlaps(translated(before, move.travel), seesaw.shape()));
          REQUIRE(std::abs(move.floor_motion.x - move.travel.x) < 0.2F);
          if (frame == period) after_first = rider.feet;
        }
        CHECK(std::abs(after_first.x - 760) < 0.05F);
        CHECK(std::abs(rider.feet.x - after_first.x) < 0.02F * static_cast<float>(cycles));
      }
    }
  }
}

TEST_CASE("a rider stays on when the game's angle is large, and can jump through from below") {
  Turntable seesaw{Outline::box(200, 8), {0, 0}, 200 * std::numbers::pi_v<float>};
  Walker rider{{80, -6}, Build::capsule, 12};
  for (int frame = 0; frame < 600; ++frame) {
    const float speed = 0.01F * std::cos(static_cast<float>(frame) / 20);
    seesaw.angle += seesaw.turned = speed;
    REQUIRE((rider.move({0, 1}, {seesaw.solids(true)}).on_floor || frame < 30));
  }
  Walker jumper{{50, 70}, Build::box, 12};
  for (int frame = 0; frame < 60; ++frame) {
    seesaw.angle += seesaw.turned = 0.002F;
    jumper.move({0, frame < 20 ? -6.0F : 4.0F}, {seesaw.solids(true)});
  }
  CHECK(jumper.last.on_floor);
}

TEST_CASE("a revolving door never passes through a body, at any speed") {
  for_seeds(400, [](Generator& generator) {
    Random& random = generator.random;
    const float width = std::array{0.0F, 1.0F, 6.0F}[random.below(3)];
    Turntable door{Outline::join({Outline::box(200, width), Outline::box(width, 200)}),
                   {300, -200}};
    const float speed = std::array{0.01F, 0.08F, 0.3F, 1.0F, 4.0F}[random.below(5)] *
                        (random.one_in(2) ? 1.0F : -1.0F);
    Walker body{{300 + random.uniform(20, 50), -200 + random.uniform(30, 50)},
                all_builds[random.below(4)],
                10};
    for (int frame = 0; frame < 40; ++frame) {
      door.turn_to(door.angle + speed);
      const ShapeRef before = body.shape();
      const Vec2 step{random.uniform(-2, 2), random.uniform(-2, 2)};
      const MoveResult& move = body.move(step, {door.solids()}, {.top_down = true});
      const Vec2 middle = door.local({body.feet.x, body.feet.y - body.height() / 2});
      INFO("frame ", frame, " speed ", speed);
      // The door flings a body outwards, where it may get round the end of a wing.
      if (std::hypot(middle.x, middle.y) > 85 && !move.crushed) break;
      REQUIRE(!move.crushed);
      REQUIRE(!overlaps(translated(before, move.travel), door.shape()));
      REQUIRE((middle.x > 0 && middle.y > 0));
    }
  });
}

TEST_CASE("a rect turns about its centre, and a wheel carries its rider but does not push") {
  // The plank has swung from upright to level, clockwise on a screen, through the ball's place.
  const std::array plank{xywh(-50, -2, 100, 4)};
  const Circle ball = circle(25, -25, 4);
  const MoveResult pushed =
      move_and_slide(ball, {0, 0}, {{.shapes = plank, .turned = 1.5708F}}, {.top_down = true});
  CHECK(ball.center.y + pushed.travel.y == doctest::Approx(6));

  const std::array wheel{circle(0, 0, 50)};
  const MoveResult rider =
      move_and_slide(circle(0, 55, 5), {0, -1}, {{.shapes = wheel, .turned = 0.05F}});
  CHECK(rider.on_floor);
  CHECK(rider.travel.x == doctest::Approx(-55 * std::sin(0.05)));
  const Vec2 beside =
      move_and_slide(circle(55, 0, 5), {0, 0}, {{.shapes = wheel, .turned = 0.5F}}).travel;
  CHECK(std::hypot(beside.x, beside.y) < 1e-4F);
}

TEST_CASE("a belt carries what stands on it along its surface, and pushes nothing") {
  const std::array floors{xywh(-100, 0, 200, 10), xywh(100, -50, 10, 60)};
  const std::array speeds{2.0F, 9.0F};
  const Solids belts{.shapes = floors, .belt = speeds};
  for (const Build build : all_builds) {
    Walker walker{{0, 0}, build, 12};
    CHECK(walker.move({1, 1}, {belts}).travel == Vec2{3, 0});
    CHECK(walker.last.floor_motion == Vec2{2, 0});
    CHECK(walker.move({0, -5}, {belts}).travel == Vec2{2, -5});
    CHECK(walker.move({0, -5}, {belts}).floor_motion == Vec2{0, 0});
    walker.feet = {94, -20};
    CHECK(walker.move({1, 0}, {belts}).travel == Vec2{0, 0});
  }
  // With y up and on a slope of 3 in 4, downhill, the body still stays on.
  const std::array ramp{Capsule{{-40, -30}, {40, 30}, 0}};
  const MoveResult down =
      move_and_slide(circle(-3, 4, 5), {0, -0.1F}, {{.shapes = ramp, .belt = -5}});
  CHECK(down.on_floor);
  CHECK(down.travel.x == doctest::Approx(-4));
  CHECK(down.floor_motion.y == doctest::Approx(-3));
  CHECK_THROWS_WITH((void)move_and_slide(Rect{}, {0, 0}, {{.shapes = ramp, .turned = speeds}}),
                    doctest::Contains("Solids::turned"));
}

}  // namespace
}  // namespace graze::test
