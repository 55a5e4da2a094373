#include "platformer/game.hpp"
#include "playing.hpp"

namespace examples::platformer {

namespace {

/// With the player's feet at a place given in tiles.
Game standing_at(Vec2 feet) {
  Game game;
  game.body.position = feet * tile - Vec2{0, player_size.y};
  hold(game, {}, 1);
  return game;
}

TEST_CASE("platformer: every back end plays and replays to the same hash") {
  check_replays<Game>(700);
}

TEST_CASE("platformer: the player never ends inside a solid") {
  for (const Vec2 start : {Vec2{2, 15}, Vec2{24, 14}, Vec2{44, 14}, Vec2{74, 13}}) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      Game game = standing_at(start);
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

TEST_CASE("platformer: a plank lets the player up, holds it, and lets it drop") {
  Game game = standing_at({40.5F, 14});
  hold(game, {.action = true}, 60);
  CHECK(game.player().max.y == 12 * tile);
  hold(game, {.down = true}, 30);
  CHECK(game.player().max.y == 14 * tile);
}

TEST_CASE("platformer: the ferry and the lift carry the player there and back") {
  for (const std::uint32_t route : {0U, 1U}) {
    Game game = standing_at(routes[route].corner + Vec2{1, 0});
    for (std::uint32_t frame = 0; frame < 2 * routes[route].frames_each_way; ++frame) {
      hold(game, {}, 1);
      REQUIRE(game.body.on_floor);
      REQUIRE(length(game.player().max - game.platforms[route].min -
                     Vec2{tile + player_size.x, 0}) < 1e-2F);
    }
  }
}

TEST_CASE("platformer: the crusher and the lava each cost a life") {
  for (const Vec2 place : {Vec2{77, 13}, Vec2{18.5F, 15}}) {
    Game game = standing_at(place);
    hold(game, {}, 100);
    CHECK(game.deaths == 1);
    CHECK(game.player().max == Vec2{3, 15} * tile);
  }
}

TEST_CASE("platformer: a coin counts once, and a sign shows from enter to exit") {
  Game game = standing_at({4, 15});
  hold(game, {}, 10);
  CHECK(game.sign == level.find('1'));
  hold(game, {.right = true}, 60);
  CHECK(game.sign == graze::no_index);
  hold(game, {.left = true}, 60);
  CHECK(game.coins == 1);
}

}  // namespace

}  // namespace examples::platformer
