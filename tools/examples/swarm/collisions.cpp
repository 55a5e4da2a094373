#include "swarm/collisions.hpp"

#include <graze/sight.hpp>
#include <span>

namespace examples::swarm {

void Collisions::find(const World& world) {
  const std::vector<Ship>& ships = world.ships;
  const std::vector<Bullet>& bullets = world.bullets;

  // The masks leave out friendly fire and spent bullets.
  finder_.find(world.shots(), world.outlines(), hits, {.masks = world.masks});
  graze::visible_each(xs(bullets, &Bullet::from), ys(bullets, &Bullet::from),
                      xs(bullets, &Bullet::at), ys(bullets, &Bullet::at), world.rocks(), flies_on);

  graze::visible_each(xs(ships, &Ship::at), ys(ships, &Ship::at), xs(ships, &Ship::quarry),
                      ys(ships, &Ship::quarry), world.rocks(), sees);
  graze::move_and_slide_each(world.bodies(), xs(ships, &Ship::step), ys(ships, &Ship::step),
                             world.rocks(), moves, {.top_down = true});
  finder_.separate(world.bodies(), pushes, graze::column(ships, &Ship::inverse_mass));

  constexpr float range = 300;
  index_.build(world.bodies());
  for (const std::uint32_t team : {0U, 1U}) {
    const auto own = std::span(ships).subspan(std::size_t{team} * team_size, team_size);
    graze::nearest_each(xs(own, &Ship::at), ys(own, &Ship::at), index_, 1,
                        std::span(ship_targets).subspan(std::size_t{team} * team_size, team_size),
                        range, enemies_of(team));
  }
  const auto missiles = std::span(bullets).first(missile_slots);
  graze::nearest_each(xs(missiles, &Bullet::at), ys(missiles, &Bullet::at), index_, 1,
                      missile_targets, range, enemies_of(team_of(player)));
}

}  // namespace examples::swarm
