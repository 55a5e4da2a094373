#include "pinball/game.hpp"
#include "playing.hpp"

namespace examples::pinball {

TEST_CASE("pinball: every back end plays and replays to the same hash") {
  check_replays<Game>(400);
}

TEST_CASE("pinball: the ball and the crates stay on the table, and things get hit") {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Game game;
    CHECK_NOTHROW(play_wildly(game, 5000, seed));
    CHECK(game.score >= 50);
  }
}

TEST_CASE("pinball: a stack that nothing hits stands still") {
  Game game;
  const Game start = game;
  for (int frame = 0; frame < 600; ++frame) {
    game.ball = {.position = {640, 450}, .inverse_mass = 1};
    checked_step(game, {});
  }
  for (std::uint32_t i = 0; i < crate_count; ++i) {
    CHECK(length(game.bodies[i].position - start.bodies[i].position) < 0.5F);
    CHECK(std::abs(game.bodies[i].angle) + length(game.bodies[i].velocity) < 0.005F);
  }
}

TEST_CASE("pinball: a flipper sends every ball that lies over it upwards") {
  for (int x = 560; x < 612; ++x) {
    Game game;
    game.ball = {
        .position = {real(x), 620 + real(x - 538) * 0.5F}, .velocity = {0, 20}, .inverse_mass = 1};
    hold(game, {.left = true}, 3);
    CHECK(game.ball.velocity.y < -5);
  }
}

}  // namespace examples::pinball
