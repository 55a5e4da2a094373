#include "platformer/game.hpp"
#include "playing.hpp"

namespace examples::platformer {

namespace {

/// With the player's feet at a place given in tiles.
Game standing_at(Vec2 feet) {
  Game game;
  game.feet = feet * tile;
  hold(game, {}, 1);
  return game;
}

TEST_CASE("platformer: every back end plays and replays to the same hash") {
  check_replays<Game>(700);
}

TEST_CASE("platformer: the player never ends inside a solid") {
  for (const Vec2 start : {Vec2{2, 15}, Vec2{32, 15}, Vec2{54, 14}, Vec2{74, 14}, Vec2{104, 13}}) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      Game game = standing_at(start);
      game.walkers.resize(20);
      CHECK_NOTHROW(play_wildly(game, 1000, seed));
    }
  }
}

TEST_CASE("platformer: the goal can be reached without losing a life") {
  Game game;
  while (game.frame < 5000 && !game.won) checked_step(game, game.autopilot());
  CHECK(game.won);
  CHECK(game.deaths == 0);
}

TEST_CASE("platformer: the player runs over the hills at full speed, and never leaves the ground") {
  Game game = standing_at({2, 15});
  hold(game, {.right = true}, 5);
  float highest = game.feet.y;
  while (game.feet.x < 31 * tile) {
    hold(game, {.right = true}, 1);
    REQUIRE(game.body.on_floor);
    REQUIRE(game.body.travel.x == 5.5F);
    highest = std::min(highest, game.feet.y);
  }
  CHECK(highest == doctest::Approx(10 * tile));
}

TEST_CASE("platformer: a plank lets the player up, holds it, and lets it drop") {
  Game game = standing_at({71, 14});
  hold(game, {.action = true}, 60);
  CHECK(game.feet.y == doctest::Approx(12 * tile));
  hold(game, {.down = true}, 30);
  CHECK(game.feet.y == doctest::Approx(14 * tile));
}

TEST_CASE("platformer: the ferry and the lift carry the player there and back") {
  for (const std::uint32_t route : {0U, 1U}) {
    Game game = standing_at(world().routes[route].start.min * (1 / tile) + Vec2{1, 0});
    for (std::uint32_t frame = 0; frame < 2 * world().routes[route].frames_each_way; ++frame) {
      hold(game, {}, 1);
      REQUIRE(game.body.on_floor);
      REQUIRE(length(game.feet - game.platforms[route].min - Vec2{tile, 0}) < 1e-2F);
    }
  }
}

TEST_CASE("platformer: the seesaw keeps its rider in place, and the belt takes the player back") {
  Game rider = standing_at(world().seesaws[0] * (1 / tile) + Vec2{1.5F, -0.5F});
  hold(rider, {}, 199);
  const Vec2 before = rider.feet;
  for (int frame = 0; frame < 1000; ++frame) {
    hold(rider, {}, 1);
    REQUIRE(rider.body.on_floor);
  }
  CHECK(length(rider.feet - before) < 0.05F);

  Game carried = standing_at({46, 14.9F});
  hold(carried, {}, 10);
  CHECK(carried.body.travel.x == -2);
}

TEST_CASE("platformer: the crusher and the lava each cost a life") {
  for (const Vec2 place : {Vec2{107.5F, 13}, Vec2{49, 15}}) {
    Game game = standing_at(place);
    hold(game, {}, 100);
    CHECK(game.deaths == 1);
    CHECK(game.feet == Vec2{2.5F, 15} * tile);
  }
}

TEST_CASE("platformer: a coin counts once, and a sign shows from enter to exit") {
  Game game = standing_at({4.5F, 15});
  hold(game, {}, 10);
  CHECK(world().level.property(game.sign, "text") == "arrows to run, space to jump");
  hold(game, {.right = true}, 30);
  CHECK(game.sign == graze::no_index);
  hold(game, {.left = true}, 30);
  CHECK(game.coins == 1);
}

}  // namespace

}  // namespace examples::platformer
