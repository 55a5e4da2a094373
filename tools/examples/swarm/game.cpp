#include "swarm/game.hpp"

#include <algorithm>
#include <chrono>
#include <graze/batch.hpp>

namespace examples::swarm {

namespace {

constexpr std::array<float, hulls> hull_radius{14, 15, 22, 76};
constexpr std::array<float, hulls> hull_speed{2.2F, 1.6F, 5, 0.15F};
constexpr int bullet_life = 300;
constexpr int missile_damage = 12;

/// Halves the angles again and again, which needs no sine.
std::array<Vec2, 256> make_directions() {
  std::array<Vec2, 256> all{};
  all[0] = {1, 0};
  all[64] = {0, 1};
  all[128] = {-1, 0};
  all[192] = {0, -1};
  for (std::size_t gap = 32; gap > 0; gap /= 2) {
    for (std::size_t i = gap; i < 256; i += 2 * gap)
      all[i] = unit(all[i - gap] + all[(i + gap) % 256]);
  }
  return all;
}

std::uint8_t turned_towards(std::uint8_t heading, Vec2 way, int most) {
  for (int i = 0; i < most; ++i) {
    const auto next =
        static_cast<std::uint8_t>(heading + (cross(direction(heading), way) > 0 ? 1 : -1));
    if (dot(direction(next), way) > dot(direction(heading), way)) heading = next;
  }
  return heading;
}

/// Carriers start on a chequerboard of 6 x 3.
Vec2 station(std::uint32_t ship) {
  const std::uint32_t number = ship % team_size;
  const std::uint32_t row = number / 3;
  const std::uint32_t column = number % 3 * 2 + (row + team_of(ship)) % 2;
  return {(real(column) + 0.5F) * arena.x / 6, (real(row) + 0.5F) * arena.y / 3};
}

void turn(Ship& ship, std::uint8_t heading) {
  ship.heading = heading;
  ship.proxy = ship.hull * rotations + (heading * rotations + 128) / 256 % rotations;
}

Vec2 in_arena(Vec2 at) {
  return {std::clamp(at.x, 0.0F, arena.x), std::clamp(at.y, 0.0F, arena.y)};
}

}  // namespace

Vec2 direction(std::uint8_t heading) {
  static const std::array<Vec2, 256> all = make_directions();
  return all[heading];
}

Game::Game() {
  scatter_rocks();
  for (std::uint32_t i = 0; i < ship_count; ++i) {
    Ship& ship = world.ships[i];
    const Hull fighter = i % 3 == 0 ? moth : dart;
    ship.hull = i % team_size < carriers_per_team ? carrier : i == player ? hero : fighter;
    ship.radius = hull_radius[ship.hull];
    ship.inverse_mass = ship.hull == carrier ? 0 : 1;
    ship.layer = layer_of(team_of(i));
    launch(i, ship.hull == fighter ? 320 : 0);
  }
  // The guns get a head start, so that the first frame is as full as any other.
  for (std::uint32_t i = missile_slots; i < world.bullets.size(); ++i) {
    world.bullets[i].life = static_cast<int>(1 + i % bullet_life);
  }
  std::fill(collisions.flies_on.begin(), collisions.flies_on.end(), 1);
  for (; world.frame < bullet_life; ++world.frame) {
    move_bullets();
    fire_guns();
  }
}

void Game::step(const Input& input) {
  const auto start = std::chrono::steady_clock::now();
  collisions.find(world);
  collision_ms =
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();

  fly_ships(input);
  take_hits();
  steer_missiles();
  move_bullets();
  fire_guns();
  if (input.action) fire_missile();
  ++world.frame;
}

/// Away from the carriers and from the edge.
void Game::scatter_rocks() {
  for (std::uint32_t cell = 0; cell < world.cells.size(); ++cell) {
    const Vec2 at = middle(graze::tile_rect(world.rocks(), cell));
    bool is_free = std::min({at.x, at.y, arena.x - at.x, arena.y - at.y}) > 2 * rock_size;
    for (std::uint32_t i = 0; i < carriers_per_team; ++i)
      is_free =
          is_free && length(station(i) - at) > 320 && length(station(team_size + i) - at) > 320;
    world.cells[cell] = is_free && world.random.one_in(20) ? 1 : 0;
  }
}

/// Gives the slot a new ship: a carrier at its station, any other near a carrier.
void Game::launch(std::uint32_t number, float spread) {
  Ship& ship = world.ships[number];
  ship.health = full_health[ship.hull];
  ship.step = {};
  do {
    turn(ship, static_cast<std::uint8_t>(world.random.below(256)));
    const std::uint32_t home = number == player ? 4 : world.random.below(carriers_per_team);
    const Vec2 away = direction(ship.heading) * (100 + world.random.uniform(0, spread));
    ship.at = ship.hull == carrier
                  ? station(number)
                  : in_arena(world.ships[team_of(number) * team_size + home].at + away);
  } while (graze::any(Circle{ship.at, ship.radius}, world.rocks()));
  ship.quarry = ship.at;
}

void Game::fly_ships(const Input& input) {
  for (std::uint32_t i = 0; i < ship_count; ++i) {
    Ship& ship = world.ships[i];
    ship.at = in_arena(ship.at + collisions.moves[i].travel);
    Vec2 course = direction(ship.heading);
    if (i == player) {
      course = unit(input.direction());
      turn(ship, turned_towards(ship.heading, course, 10));
      if (world.frame % 3 == 0 && ship.health < full_health[hero]) ++ship.health;
    } else if (ship.hull == carrier) {
      if (world.frame % 16 == 0) turn(ship, static_cast<std::uint8_t>(ship.heading + 1));
    } else {
      // With no enemy in sight, a fighter makes for one of their carriers.
      const Vec2 base = world.ships[(1 - team_of(i)) * team_size + i % carriers_per_team].at;
      const Vec2 goal = collisions.sees[i] != 0 ? ship.quarry : base;
      turn(ship, turned_towards(ship.heading, goal - ship.at, 2));
      const std::uint32_t target = collisions.ship_targets[i].index;
      ship.quarry = target != graze::no_index ? world.ships[target].at : base;
    }
    ship.step = course * hull_speed[ship.hull] + collisions.pushes[i] * 0.4F;
    if (ship.flash > 0) --ship.flash;
  }
}

void Game::take_hits() {
  std::erase_if(world.blasts,
                [this](const Blast& blast) { return world.frame - blast.frame >= 30; });
  for (const graze::Pair hit : collisions.hits) {
    Bullet& bullet = world.bullets[hit.a];
    Ship& ship = world.ships[hit.b];
    // An earlier pair may have spent the bullet or destroyed the ship.
    if (bullet.life == 0 || ship.health <= 0) continue;
    const bool missile = hit.a < missile_slots;
    bullet.life = 0;
    ship.health -= missile ? missile_damage : 1;
    if (missile || ship.hull != carrier) ship.flash = 4;
    if (missile && ship.health <= 0) world.score += ship.hull == carrier ? 500 : 10;
  }
  world.best_score = std::max(world.best_score, world.score);
  for (std::uint32_t i = 0; i < ship_count; ++i) {
    const Ship& ship = world.ships[i];
    if (ship.health > 0) continue;
    world.blasts.push_back({ship.at, ship.radius, team_of(i), world.frame});
    if (i == player) world.score = 0;
    launch(i, 0);
  }
}

void Game::steer_missiles() {
  for (std::uint32_t i = 0; i < missile_slots; ++i) {
    const std::uint32_t target = collisions.missile_targets[i].index;
    if (target == graze::no_index) continue;
    Bullet& missile = world.bullets[i];
    const Vec2 pull = unit(world.ships[target].at - missile.at) * 1.5F;
    missile.speed = unit(missile.speed + pull) * length(missile.speed);
  }
}

void Game::move_bullets() {
  spent_.clear();
  for (std::uint32_t i = 0; i < world.bullets.size(); ++i) {
    Bullet& bullet = world.bullets[i];
    if (bullet.life > 1 && collisions.flies_on[i] != 0) {
      --bullet.life;
      bullet.from = bullet.at;
      bullet.at = bullet.at + bullet.speed;
    } else {
      bullet.life = 0;
      world.masks[i] = 0;
      if (i >= missile_slots) spent_.push_back(i);
    }
  }
}

/// Fires every spent bullet again: the carriers' spirals first, and the rest from fighters.
void Game::fire_guns() {
  constexpr int arms = 8;
  const int spin = static_cast<int>(world.frame / 2 % 256);
  for (std::uint32_t team = 0; team < 2; ++team) {
    for (std::uint32_t number = 0; number < carriers_per_team; ++number) {
      if ((world.frame + team) % 2 != 0 || spent_.size() < arms) continue;
      for (int arm = 0; arm < arms; ++arm) {
        const int heading = arm * 256 / arms + (number % 2 == 0 ? spin : -spin);
        shoot(spent_.back(), team * team_size + number, heading, 1.7F, bullet_life);
        spent_.pop_back();
      }
    }
  }
  for (const std::uint32_t bullet : spent_) {
    const std::uint32_t team = world.random.below(2);
    const std::uint32_t ship =
        (team + 1) * team_size - 1 - world.random.below(team_size - player - 1);
    const int heading = world.ships[ship].heading + world.random.between(-3, 3);
    shoot(bullet, ship, heading, 3.5F, world.random.between(bullet_life / 2, bullet_life));
  }
}

void Game::fire_missile() {
  if (world.frame % 2 != 0) return;
  const int heading = world.ships[player].heading + world.random.between(-20, 20);
  shoot(world.frame / 2 % missile_slots, player, heading, 9, 90);
}

void Game::shoot(std::uint32_t slot, std::uint32_t ship, int heading, float speed, int life) {
  const Vec2 way = direction(static_cast<std::uint8_t>(heading));
  const Ship& gun = world.ships[ship];
  world.bullets[slot] = {gun.at + way * gun.radius, gun.at, way * speed, life};
  world.masks[slot] = enemies_of(team_of(ship));
}

/// Patrols round the place where the player starts, firing.
Input Game::autopilot() const {
  const Vec2 goal = station(4) + direction(static_cast<std::uint8_t>(world.frame / 3)) * 300;
  const Vec2 way = goal - world.ships[player].at;
  return {(way.x < -20), (way.x > 20), (way.y < -20), (way.y > 20), true};
}

const char* Game::broken_rule() const {
  if (std::count(world.masks.begin() + missile_slots, world.masks.end(), 0U) != 0)
    return "a bullet is not in flight";
  for (const Ship& ship : world.ships) {
    if (ship.at != in_arena(ship.at)) return "a ship is lost";
    if (graze::any(Circle{ship.at, ship.radius}, world.rocks())) return "a ship is inside a rock";
  }
  return nullptr;
}

std::uint64_t Game::hash() const {
  Hash hash;
  for (const Ship& ship : world.ships)
    hash.add(ship.at, ship.step, ship.quarry, ship.heading, ship.health);
  return hash
      .add(world.bullets, world.masks, world.random, world.frame, world.score, world.best_score)
      .value();
}

}  // namespace examples::swarm
