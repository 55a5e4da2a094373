#include <graze/geometry.hpp>

#include "playing.hpp"
#include "swarm/game.hpp"

namespace examples::swarm {

namespace {

TEST_CASE("swarm: every back end plays and replays to the same hash") { check_replays<Game>(20); }

TEST_CASE("swarm: bullets hit only enemies, and ships home only on enemies") {
  const Game game;
  Collisions found;
  found.find(game.world);
  REQUIRE(!found.hits.empty());
  for (const auto [bullet, ship] : found.hits) {
    REQUIRE(game.world.masks[bullet] == game.world.ships[ship].layer);
  }
  int homing = 0;
  for (std::uint32_t ship = 0; ship < ship_count; ++ship) {
    const std::uint32_t target = found.ship_targets[ship].index;
    if (target == graze::no_index) continue;
    ++homing;
    REQUIRE(team_of(target) != team_of(ship));
  }
  CHECK(homing > 0);
}

TEST_CASE("swarm: a crowd spreads out, and the player's missiles score") {
  Game game;
  const auto crowding = [&game] {
    float depth = 0;
    for (const Vec2 push : game.collisions.pushes) depth += length(push);
    return depth;
  };
  hold(game, {}, 1);
  const float at_first = crowding();
  hold(game, {}, 20);
  CHECK(crowding() < at_first / 2);
  hold(game, {.right = true, .action = true}, 70);
  CHECK(game.world.best_score > 0);
}

TEST_CASE("swarm: a rock stops a ship and a bullet, and hides a quarry") {
  World world = Game().world;
  std::fill(world.cells.begin(), world.cells.end(), 0);
  world.cells[1] = 1;
  Ship& ship = world.ships[player];
  ship.at = {40, 32};
  ship.step = {5, 1};
  ship.quarry = {200, 32};
  world.bullets[0].from = {62, 10};
  world.bullets[0].at = {66, 10};
  Collisions found;
  found.find(world);
  CHECK(found.moves[player].travel == Vec2{rock_size - 40 - ship.radius, 1});
  CHECK(found.sees[player] == 0);
  CHECK(found.flies_on[0] == 0);
}

TEST_CASE("swarm: each proxy covers its ship's painted texels about the ship's centre") {
  for (const Hull hull : {dart, moth, hero, carrier}) {
    const Sprite sprite = paint_ship(hull, white);
    const float middle = real(sprite.side - 1) / 2;
    for (std::uint32_t rotation = 0; rotation < rotations; rotation += 5) {
      const graze::Proxy& proxy = ship_proxies()[hull * rotations + rotation];
      const Vec2 nose = direction(static_cast<std::uint8_t>(rotation * 256 / rotations));
      int missed = 0;
      for (std::uint32_t texel = 0; texel < sprite.alpha.size(); ++texel) {
        const std::uint32_t row = texel / sprite.side;
        const Vec2 at = nose * (real(texel % sprite.side) - middle) +
                        Vec2{-nose.y, nose.x} * (real(row) - middle);
        if (sprite.alpha[texel] == 255 && !graze::contains(proxy.at({0, 0}), at)) ++missed;
      }
      CHECK(missed == 0);
    }
  }
}

}  // namespace

}  // namespace examples::swarm
