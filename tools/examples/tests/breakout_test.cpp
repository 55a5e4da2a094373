#include "breakout/game.hpp"
#include "playing.hpp"

namespace examples::breakout {

namespace {

/// One unbroken row of bricks whose underside is at y = 214, with the ball in play.
Game row_of_bricks(Vec2 ball, Vec2 heading) {
  Game game;
  while (game.solids.size() > first_brick) game.solids.swap_remove(first_brick);
  for (int column = 0; column < 28; ++column) {
    const Vec2 corner{field.min.x + real(column) * brick_size.x, 200};
    game.solids.push_back({corner, corner + brick_size});
  }
  game.strength.assign(game.solids.size(), 2);
  game.served = true;
  game.ball.center = ball;
  game.heading = unit(heading);
  return game;
}

TEST_CASE("breakout: every back end plays and replays to the same hash") {
  check_replays<Game>(5000);
}

TEST_CASE("breakout: the ball stays in the field and out of every solid") {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Game game;
    CHECK_NOTHROW(play_wildly(game, 20'000, seed));
  }
}

TEST_CASE("breakout: every pattern of bricks can be cleared") {
  Game game;
  for (int frame = 0; frame < 100'000 && game.level < 4; ++frame)
    checked_step(game, game.autopilot());
  CHECK(game.level == 4);
}

TEST_CASE("breakout: a fast ball reflects once at a seam, as off a flat wall") {
  constexpr float seam = field.min.x + 14 * brick_size.x;
  for (const float slope : {0.0F, 0.3F, -0.3F, 1.0F, -1.0F, 2.5F, -2.5F}) {
    for (const float off : {0.0F, 1e-4F, -1e-4F, 1e-3F, -1e-3F, 0.01F, -0.01F, 0.5F, -0.5F, 5.0F}) {
      INFO("slope ", slope, ", off the seam by ", off);
      Game game = row_of_bricks({seam + off - 10 * slope, 230}, {slope, -1});
      const Vec2 before = game.heading;
      checked_step(game, {});
      REQUIRE(game.bounces.size() == 1);
      CHECK(length(game.heading - Vec2{before.x, -before.y}) < 1e-3F);
    }
  }
}

TEST_CASE("breakout: a ball whose step would end beyond a brick hits it") {
  Game game = row_of_bricks({600, 225}, {0, -1});
  checked_step(game, {});
  CHECK(length(game.ball.center - Vec2{600, 220 + fast_speed - 5}) < 1e-3F);
}

TEST_CASE("breakout: the paddle cannot crush the ball into a wall") {
  Game game = row_of_bricks({600, 400}, {0, -1});
  hold(game, {.right = true}, 26);
  game.ball.center = {field.max.x - game.ball.radius, 660};
  game.heading = {0, 1};
  hold(game, {.right = true}, 2);
  CHECK(game.solids[paddle].max.x < field.max.x);
  hold(game, {.right = true}, 60);
  CHECK(game.solids[paddle].max.x == field.max.x);
  CHECK(game.lives == 2);
}

}  // namespace

}  // namespace examples::breakout
