#include "swarm/collisions.hpp"

#include <span>

namespace examples::swarm {

void Collisions::find(const World& world) {
  const Ships& ships = world.ships;
  const Bullets& bullets = world.bullets;

  // The masks leave out friendly fire and spent bullets.
  finder_.find(bullets.circles(), ships.outlines(), hits, {.masks = bullets.mask});

  finder_.find(ships.circles(), crowded);
  graze::contacts(ships.circles(), ships.circles(), crowded, ways_apart);

  constexpr float sight = 300;
  index_.build(ships.circles());
  for (const std::uint32_t team : {0U, 1U}) {
    const auto part = [team](auto& column) {
      return std::span(column).subspan(std::size_t{team} * team_size, team_size);
    };
    graze::nearest_each(part(ships.x), part(ships.y), index_, 1, part(ship_targets), sight,
                        enemies_of(team));
  }
  graze::nearest_each(std::span(bullets.x).first(missile_slots),
                      std::span(bullets.y).first(missile_slots), index_, 1, missile_targets, sight,
                      enemies_of(team_of(player)));
}

}  // namespace examples::swarm
