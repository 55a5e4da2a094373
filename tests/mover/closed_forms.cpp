// Steps that have a closed form, against plain arithmetic and against the general solver.

#include <cmath>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

TEST_CASE("a round body walks on hills as the general solver moves it") {
  for_seeds(60, [](Generator& generator) {
    Random& random = generator.random;
    const float far = random.one_in(3) ? 5000 : 0;
    std::vector<Vec2> ground{{far, 0}};
    while (ground.size() < 30) {
      const auto rise = static_cast<float>(random.between(-2, 2)) * 8;
      ground.push_back({ground.back().x + 16, ground.back().y + rise});
    }
    std::vector<Outline> pieces;
    std::vector<std::uint32_t> which;
    for (std::uint32_t i = 0; i + 1 < ground.size(); ++i) {
      const Vec2 p = ground[i];
      const Vec2 q = ground[i + 1];
      pieces.push_back(Outline::polygon({p, q, {q.x, -600}, {p.x, -600}}));
      which.push_back(i);
    }
    const ShapeView hills = ShapeView::outlines(pieces, which, 0, 0, 1, 0);
    const MoveOptions options{.step_height = 2, .snap_distance = random.one_in(4) ? 0.0F : 4.0F};
    // Without one-way solids this changes nothing, but it has no closed form.
    MoveOptions general = options;
    general.drop_through = true;

    const Vec2 foot{far + 232, 300};
    Shape body = Circle{foot, 6};
    if (random.one_in(2)) body = Capsule{{foot.x + 1, foot.y + 12}, foot, 6};
    body = moved(body, move_and_slide(body, {0, -900}, hills, options).travel);
    for (int frame = 0; frame < 200; ++frame) {
      const Vec2 step{random.uniform(-3, 3), random.one_in(4) ? 0 : -0.5F};
      INFO(show(body), " by ", show(step));
      const MoveResult found = move_and_slide(body, step, hills, options);
      const MoveResult expected = move_and_slide(body, step, hills, general);
      REQUIRE(std::hypot(found.travel.x - expected.travel.x, found.travel.y - expected.travel.y) <
              (far + 600) * 1e-6F);
      REQUIRE(found.on_floor == expected.on_floor);
      REQUIRE(found.on_wall == expected.on_wall);
      REQUIRE(found.floor_index == expected.floor_index);
      REQUIRE(found.floor_normal.x == doctest::Approx(expected.floor_normal.x));
      body = moved(body, found.travel);
      REQUIRE_FALSE(any(body, hills));
    }
  });
}

TEST_CASE("a point passes the line through a segment, beyond the segment's end") {
  const std::vector<Capsule> wall{{{1, 4}, {0.5F, 6}, 0}};
  const MoveResult move = move_and_slide(circle(41, 48, 0), {-52, -52}, wall, {.top_down = true});
  CHECK(move.travel == Vec2{-52, -52});
}

}  // namespace
}  // namespace graze::test
