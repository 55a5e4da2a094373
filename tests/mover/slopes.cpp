// What `move_and_slide` adds to `slide`. y points down.

#include <stdexcept>

#include "kit/harness.hpp"
#include "kit/walker.hpp"

namespace graze::test {
namespace {

using doctest::Approx;

template <class Body>
void for_each_build(Body body) {
  for (const Build build : all_builds) {
    INFO("build ", static_cast<int>(build));
    body(build);
  }
}

ShapeView unmoved(const Outline& outline) { return ShapeView::outlines({&outline, 1}, 0, 0, 0); }

Outline hill() {
  return Outline::polygon({{-99, 100}, {0, 100}, {40, 80}, {200, 80}, {200, 200}, {-99, 200}});
}

TEST_CASE("a box that has sunk into the floor passes a seam at full speed") {
  const std::array floor{xywh(0, 16, 16, 16), xywh(16, 16, 16, 16)};
  const MoveResult end =
      move_and_slide(xywh(6.005F, 6.01F, 10, 10), {3, 0.5F}, floor, {.up = Up::negative_y});
  CHECK(end.travel.x == 3);
  CHECK(end.travel.y == Approx(-0.01).epsilon(1e-5));
  CHECK(end.floor_normal == Vec2{0, -1});
  CHECK_FALSE((end.on_wall || end.crushed));
}

TEST_CASE("on a slope, standing and jumping on the spot change no x") {
  const Outline ramp = hill();
  for_each_build([&](Build build) {
    Walker body{{25, 60}, build, 10};
    body.move({0, 90}, {{unmoved(ramp)}});
    const Vec2 rest = body.feet;
    for (int frame = 0; frame < 600; ++frame) {
      REQUIRE(body.move({0, 0.5F}, {{unmoved(ramp)}}).on_floor);
      REQUIRE(body.feet == rest);
    }
    CHECK(body.last.floor_normal.x == Approx(-0.4472136));
    float speed = 0;
    for (int frame = 0; frame < 600; ++frame) {
      speed = body.last.on_floor ? -3.3F : speed + 0.37F;
      body.move({0, speed}, {{unmoved(ramp)}});
      REQUIRE(body.feet.x == 25);
    }
  });
}

TEST_CASE("a body keeps to the floor over a foot and a crest, and back down if it may snap") {
  const Outline ramp = hill();
  for_each_build([&](Build build) {
    Walker body{{-25, 100}, build, 10};
    for (int frame = 0; frame < 30; ++frame)
      REQUIRE(body.move({3, 0.5F}, {{unmoved(ramp)}}).on_floor);
    CHECK(body.feet.x == 65);
    CHECK(body.feet.y == Approx(80).epsilon(1e-6));
    Walker unsnapped = body;
    bool has_flown = false;
    for (int frame = 0; frame < 12; ++frame) {
      REQUIRE(body.move({-8, 0}, {{unmoved(ramp)}}, {.snap_distance = 4}).on_floor);
      has_flown = !unsnapped.move({-8, 0}, {{unmoved(ramp)}}, {.snap_distance = 3.9F}).on_floor ||
                  has_flown;
    }
    CHECK(body.feet.x == -31);
    CHECK(has_flown);
    CHECK_FALSE(body.move({0, -0.5F}, {{unmoved(ramp)}}, {.snap_distance = 4}).on_floor);
  });
}

TEST_CASE("a fast body does not fly from a ramp over a wall") {
  const Outline ramp = hill();
  const std::array wall{xywh(100, 74, 2, 6)};
  Walker body{{-25, 100}, Build::box, 10};
  CHECK(body.move({300, 0.5F}, {{unmoved(ramp)}, {wall}}).on_wall_right);
  CHECK(body.feet == Vec2{95, 80});
}

TEST_CASE("the limit of a slope is inclusive, and a steeper one is slid down and never climbed") {
  // Of many small parts, each lower than a step.
  std::vector<Outline> parts{Outline(xywh(-99, 100, 400, 9))};
  for (float x = 0; parts.size() < 50; x += 2)
    parts.push_back(Outline::polygon({{x, 100 - x}, {x + 2, 98 - x}, {x + 2, 100}, {x, 100}}));
  const Outline ramp = Outline::join(parts);
  for_each_build([&](Build build) {
    Walker body{{-20, 100}, build, 10};
    for (int frame = 0; frame < 20; ++frame)
      body.move({3, 0.5F}, {{unmoved(ramp)}}, {.max_slope = 1});
    CHECK(body.feet.x == 40);
    const MoveOptions strict{.max_slope = 0.99F, .step_height = 4, .snap_distance = 4};
    for (int frame = 0; frame < 200; ++frame) {
      const float before = body.feet.y;
      body.move({frame % 2 == 0 ? 3.0F : 0, 2}, {{unmoved(ramp)}}, strict);
      REQUIRE(body.feet.y >= before);
      REQUIRE(body.last.on_floor == (body.feet.y > 99.999F));
    }
    CHECK((body.last.on_floor && body.last.on_wall_right));
  });
}

TEST_CASE("a step is climbed up to its limit, at any speed, if there is room above") {
  const auto passes = [](Build build, float speed, float step, float headroom) {
    Walker body{{-12, 0}, build, 10};
    const std::array level{xywh(-99, 0, 999, 9), xywh(0, -step, 999, step),
                           xywh(0, -step - body.height() - headroom - 9, 999, 9)};
    for (int frame = 0; frame < 100; ++frame) {
      REQUIRE(body.move({speed, 0.5F}, {{level}}, {.step_height = 4}).on_floor);
    }
    return body.feet.x > 5;
  };
  for_each_build([&](Build build) {
    for (const float speed : {0.25F, 1.0F, 3.0F, 9.0F}) {
      INFO("speed ", speed);
      CHECK(passes(build, speed, 4, 50));
      CHECK(passes(build, speed, 2, 0));
      CHECK_FALSE(passes(build, speed, 4.5F, 50));
      CHECK_FALSE(passes(build, speed, 4, -1));
    }
  });
}

TEST_CASE("a body walks up and down stairs, several at a time too, but does not step in the air") {
  std::vector<Rect> stairs{xywh(-999, 0, 2000, 9)};
  for (float i = 0; stairs.size() <= 20; ++i) stairs.push_back(xywh(6 * i, -4 * i - 4, 999, 4));
  for_each_build([&](Build build) {
    for (const float speed : {1.0F, 5.0F, 20.0F}) {
      INFO("speed ", speed);
      Walker body{{-20, 0}, build, 16};
      const MoveOptions options{.step_height = 4, .snap_distance = 4 + speed};
      for (const float way : {1.0F, -1.0F}) {
        for (int frame = 0; frame < static_cast<int>(200 / speed); ++frame) {
          REQUIRE(body.move({way * speed, 0.5F}, {{stairs}}, options).on_floor);
          REQUIRE(body.last.travel.x == way * speed);
        }
        CHECK(body.feet.y == Approx(way > 0 ? -80 : 0));
      }
    }
  });
  Walker falling{{-9, -2}, Build::box, 16};
  CHECK(falling.move({3, 0.5F}, {{stairs}}, {.step_height = 4}).travel == Vec2{1, 0.5F});
}

TEST_CASE("a wide round foot climbs stairs whose steps it meets far above its lowest point") {
  std::vector stairs{xywh(-99, 100, 300, 9)};
  for (int i = 0; i < 12; ++i) {
    const auto steps = static_cast<float>(i);
    stairs.push_back(xywh(3.5F * steps, 96 - 4 * steps, 99, 4));
  }
  for_each_build([&](Build build) {
    for (const float step_height : {4.0F, 3.0F}) {
      Walker body{{-40, 100}, build, 50};
      for (int frame = 0; frame < 200; ++frame)
        REQUIRE(body.move({0.5F, 0.5F}, {{stairs}}, {.step_height = step_height}).on_floor);
      if (step_height == 4) CHECK(body.feet.x == Approx(60));
      CHECK((body.feet.y == Approx(52)) == (step_height == 4));
    }
  });
}

TEST_CASE("a circle gets by a round post") {
  Random random(1);
  const std::array post{circle(0.3F, 0.2F, 1)};
  for (int walk = 0; walk < 2000; ++walk) {
    const float aside = random.uniform(0.01F, 1.5F) * (walk % 2 == 0 ? 1.0F : -1.0F);
    Circle body = circle(-3, 0.2F + aside, 0.5F);
    const float speed = random.uniform(0.1F, 0.9F);
    for (int frame = 0; frame < 300 && body.center.x < 2; ++frame) {
      body = translated(body, move_and_slide(body, {speed, 0}, post, {.top_down = true}).travel);
      REQUIRE_FALSE(overlaps(body, post[0]));
    }
    REQUIRE(body.center.x >= 2);
  }
}

TEST_CASE("from above, every surface is a wall") {
  const Outline ramp = hill();
  Walker body{{15, 90}, Build::box, 10};
  const MoveResult end = body.move({0, 5}, {{unmoved(ramp)}}, {.top_down = true});
  CHECK(end.travel.x == Approx(-2));
  CHECK(end.travel.y == Approx(1));
  CHECK((end.on_wall && end.on_wall_right && !end.on_floor && !end.on_ceiling));
  CHECK(end.wall_normal.y == Approx(-0.8944272));
}

TEST_CASE("a block that the head only clips is reported, or got round by a nudge") {
  const std::array blocks{xywh(-16, 0, 16, 16), xywh(0, 0, 16, 16)};
  const Rect body = xywh(13, 17, 10, 14);
  const MoveResult end = move_and_slide(body, {4, -6}, blocks, {.up = Up::negative_y});
  REQUIRE(end.hits.size() == 1);
  CHECK(end.hits[0] == MoveHit{0, 1, {0, 1}});
  CHECK_FALSE(end.on_ceiling);

  const auto jump = [&](const Rect& from, float nudge) {
    return move_and_slide(from, {0, -6}, blocks, {.up = Up::negative_y, .corner_nudge = nudge});
  };
  CHECK(jump(body, 3).travel == Vec2{3, -6});
  CHECK(jump(body, 3).hits.empty());
  CHECK(jump(body, 2.9F).travel == Vec2{0, -1});
  CHECK(jump(xywh(-8, 17, 10, 14), 3).on_ceiling);
}

TEST_CASE("a walker among its own kind leaves itself out") {
  const std::array walkers{xywh(0, 0, 2, 2), xywh(5, 0, 2, 2)};
  CHECK(move_and_slide(walkers[0], {9, 0}, {{.shapes = walkers, .filter = Filter::skipping(0)}})
            .travel == Vec2{3, 0});
  std::array<MoveResult, 2> ends;
  move_and_slide_each(walkers, -9, 0, {{.shapes = walkers, .filter = Filter::skipping_self()}},
                      ends);
  CHECK(ends[0].travel == Vec2{-9, 0});
  CHECK(ends[1].travel == Vec2{-3, 0});
}

TEST_CASE("options and groups that make no sense are refused with the cause") {
  const std::array one{xywh(0, 0, 1, 1)};
  const auto refuses = [&](const std::vector<Solids>& groups, const MoveOptions& options,
                           const char* cause) {
    CHECK_THROWS_WITH_AS((void)move_and_slide(one[0], {}, groups, options),
                         doctest::Contains(cause), std::invalid_argument);
  };
  refuses({}, {.max_slope = -1}, "max_slope is negative");
  refuses({}, {.max_slope = nan}, "max_slope is not finite");
  refuses({}, {.step_height = inf}, "step_height is not finite");
  refuses({}, {.snap_distance = -1}, "snap_distance is negative");
  refuses({}, {.corner_nudge = nan}, "corner_nudge is not finite");
  const std::array moves{1.0F, 2.0F};
  refuses({{.shapes = one, .moved_y = moves}}, {}, "Solids::moved_y");
  refuses(std::vector<Solids>(33), {}, "33 groups");
  std::array<MoveResult, 2> ends;
  CHECK_THROWS_AS(move_and_slide_each(one, 0, 0, one, ends), std::invalid_argument);
}

TEST_CASE("with a slanted up, a batch far from any tile moves as single calls do") {
  const std::array bodies{circle(50, 50, 1)};
  const std::array<std::uint8_t, 1> cells{0};
  const TileView tiles{cells, 1};
  const MoveOptions options{.up_direction = {3, -4}};
  std::array<MoveResult, 1> ends;
  for (int speed = 1; speed < 50; ++speed) {
    const Vec2 delta{0, static_cast<float>(speed)};
    move_and_slide_each(bodies, delta.x, delta.y, tiles, ends, options);
    REQUIRE(ends[0] == move_and_slide(bodies[0], delta, tiles, options));
    REQUIRE(ends[0].travel == delta);
  }
}

TEST_CASE("an endless body stays where it is, in a batch without solids too") {
  const std::vector<Rect> bodies{{{50, 0}, {inf, 1}}, xywh(50, 0, 1, 1)};
  const std::vector<Solids> none;
  CHECK(move_and_slide(bodies[0], {2, 3}, none).travel == Vec2{0, 0});
  std::array<MoveResult, 2> ends;
  move_and_slide_each(bodies, 2, 3, none, ends);
  CHECK(ends[0].travel == Vec2{0, 0});
  CHECK(ends[1].travel == Vec2{2, 3});
}

}  // namespace
}  // namespace graze::test
