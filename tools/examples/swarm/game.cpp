#include "swarm/game.hpp"

#include <algorithm>
#include <chrono>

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

}  // namespace

Vec2 direction(std::uint8_t heading) {
  static const std::array<Vec2, 256> all = make_directions();
  return all[heading];
}

Game::Game() {
  Ships& ships = world.ships;
  for (std::uint32_t i = 0; i < ship_count; ++i) {
    const Hull fighter = i % 3 == 0 ? moth : dart;
    ships.hull[i] = i % team_size < carriers_per_team ? carrier : i == player ? hero : fighter;
    ships.radius[i] = hull_radius[ships.hull[i]];
    ships.layer[i] = layer_of(team_of(i));
    launch(i);
    if (ships.hull[i] == fighter) {
      place(i, ships.at(i) + direction(ships.heading[i]) * world.random.uniform(0, 320));
    }
  }
  // The guns get a head start, so that the first frame is as full as any other.
  for (std::uint32_t i = missile_slots; i < Bullets::size; ++i) {
    world.bullets.life[i] = static_cast<std::int16_t>(1 + i % bullet_life);
  }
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

  separate_ships();
  fly_ships(input);
  take_hits();
  steer_missiles();
  move_bullets();
  fire_guns();
  if (input.action) fire_missile();
  ++world.frame;
}

/// Gives the slot a new ship: a carrier at its station, any other beside a carrier.
void Game::launch(std::uint32_t ship) {
  Ships& ships = world.ships;
  ships.health[ship] = full_health[ships.hull[ship]];
  ships.heading[ship] = static_cast<std::uint8_t>(world.random.below(256));
  const std::uint32_t number = ship == player ? 4 : world.random.below(carriers_per_team);
  const Vec2 home = ships.at(team_of(ship) * team_size + number);
  place(ship,
        ships.hull[ship] == carrier ? station(ship) : home + direction(ships.heading[ship]) * 100);
}

void Game::place(std::uint32_t ship, Vec2 at) {
  Ships& ships = world.ships;
  ships.x[ship] = std::clamp(at.x, 0.0F, arena.x);
  ships.y[ship] = std::clamp(at.y, 0.0F, arena.y);
  const std::uint32_t rotation = (ships.heading[ship] * rotations + 128) / 256 % rotations;
  ships.proxy[ship] = ships.hull[ship] * rotations + rotation;
}

void Game::separate_ships() {
  const auto nudge = [this](std::uint32_t ship, Vec2 push) {
    if (world.ships.hull[ship] != carrier) place(ship, world.ships.at(ship) + push * 0.4F);
  };
  for (std::size_t i = 0; i < collisions.crowded.size(); ++i) {
    nudge(collisions.crowded[i].a, collisions.ways_apart[i].push);
    nudge(collisions.crowded[i].b, collisions.ways_apart[i].push * -1);
  }
}

void Game::fly_ships(const Input& input) {
  Ships& ships = world.ships;
  for (std::uint32_t i = 0; i < ship_count; ++i) {
    std::uint8_t& heading = ships.heading[i];
    Vec2 course = direction(heading);
    if (i == player) {
      course = unit(input.direction());
      heading = turned_towards(heading, course, 10);
      if (world.frame % 3 == 0 && ships.health[i] < full_health[hero]) ++ships.health[i];
    } else if (ships.hull[i] == carrier) {
      if (world.frame % 16 == 0) ++heading;
    } else {
      // With no enemy in sight, a fighter makes for one of their carriers.
      std::uint32_t target = collisions.ship_targets[i].index;
      if (target == graze::no_index) target = (1 - team_of(i)) * team_size + i % carriers_per_team;
      heading = turned_towards(heading, ships.at(target) - ships.at(i), 2);
    }
    place(i, ships.at(i) + course * hull_speed[ships.hull[i]]);
    if (ships.flash[i] > 0) --ships.flash[i];
  }
}

void Game::take_hits() {
  Ships& ships = world.ships;
  std::erase_if(world.blasts,
                [this](const Blast& blast) { return world.frame - blast.frame >= 30; });
  for (const auto [bullet, ship] : collisions.hits) {
    // An earlier pair may have spent the bullet or destroyed the ship.
    if (world.bullets.life[bullet] == 0 || ships.health[ship] <= 0) continue;
    const bool missile = bullet < missile_slots;
    world.bullets.life[bullet] = 0;
    ships.health[ship] -= missile ? missile_damage : 1;
    if (missile || ships.hull[ship] != carrier) ships.flash[ship] = 4;
    if (missile && ships.health[ship] <= 0) world.score += ships.hull[ship] == carrier ? 500 : 10;
  }
  world.best_score = std::max(world.best_score, world.score);
  for (std::uint32_t i = 0; i < ship_count; ++i) {
    if (ships.health[i] > 0) continue;
    world.blasts.push_back({ships.at(i), ships.radius[i], team_of(i), world.frame});
    if (i == player) world.score = 0;
    launch(i);
  }
}

void Game::steer_missiles() {
  Bullets& bullets = world.bullets;
  for (std::uint32_t i = 0; i < missile_slots; ++i) {
    const std::uint32_t target = collisions.missile_targets[i].index;
    if (target == graze::no_index) continue;
    const Vec2 pull = unit(world.ships.at(target) - bullets.at(i)) * 1.5F;
    const Vec2 speed = unit(bullets.speed(i) + pull) * length(bullets.speed(i));
    bullets.speed_x[i] = speed.x;
    bullets.speed_y[i] = speed.y;
  }
}

void Game::move_bullets() {
  Bullets& bullets = world.bullets;
  spent_.clear();
  for (std::uint32_t i = 0; i < Bullets::size; ++i) {
    if (bullets.life[i] > 1) {
      --bullets.life[i];
      bullets.x[i] += bullets.speed_x[i];
      bullets.y[i] += bullets.speed_y[i];
    } else {
      bullets.life[i] = 0;
      bullets.mask[i] = 0;
      if (i >= missile_slots) spent_.push_back(i);
    }
  }
}

/// Fires every spent bullet again: the carriers' spirals first, and the rest from fighters.
void Game::fire_guns() {
  constexpr int arms = 8;
  const int turn = static_cast<int>(world.frame / 2 % 256);
  for (std::uint32_t team = 0; team < 2; ++team) {
    for (std::uint32_t number = 0; number < carriers_per_team; ++number) {
      if ((world.frame + team) % 2 != 0 || spent_.size() < arms) continue;
      for (int arm = 0; arm < arms; ++arm) {
        const int heading = arm * 256 / arms + (number % 2 == 0 ? turn : -turn);
        shoot(spent_.back(), team * team_size + number, heading, 1.7F, bullet_life);
        spent_.pop_back();
      }
    }
  }
  for (const std::uint32_t bullet : spent_) {
    const std::uint32_t team = world.random.below(2);
    const std::uint32_t ship =
        (team + 1) * team_size - 1 - world.random.below(team_size - player - 1);
    const int heading = world.ships.heading[ship] + world.random.between(-3, 3);
    shoot(bullet, ship, heading, 3.5F, world.random.between(bullet_life / 2, bullet_life));
  }
}

void Game::fire_missile() {
  if (world.frame % 2 != 0) return;
  const int heading = world.ships.heading[player] + world.random.between(-20, 20);
  shoot(world.frame / 2 % missile_slots, player, heading, 9, 90);
}

void Game::shoot(std::uint32_t bullet, std::uint32_t ship, int heading, float speed, int life) {
  Bullets& bullets = world.bullets;
  const Vec2 way = direction(static_cast<std::uint8_t>(heading));
  const Vec2 muzzle = world.ships.at(ship) + way * world.ships.radius[ship];
  bullets.x[bullet] = muzzle.x;
  bullets.y[bullet] = muzzle.y;
  bullets.speed_x[bullet] = way.x * speed;
  bullets.speed_y[bullet] = way.y * speed;
  bullets.mask[bullet] = enemies_of(team_of(ship));
  bullets.life[bullet] = static_cast<std::int16_t>(life);
}

/// Patrols round the place where the player starts, firing.
Input Game::autopilot() const {
  const Vec2 goal = station(4) + direction(static_cast<std::uint8_t>(world.frame / 3)) * 300;
  const Vec2 way = goal - world.ships.at(player);
  return {way.x<-20, way.x> 20, way.y<-20, way.y> 20, true};
}

const char* Game::broken_rule() const {
  const auto& masks = world.bullets.mask;
  if (std::find(masks.begin() + missile_slots, masks.end(), 0U) != masks.end()) {
    return "a bullet is not in flight";
  }
  for (std::uint32_t i = 0; i < ship_count; ++i) {
    const Vec2 at = world.ships.at(i);
    if (!(at.x >= 0 && at.x <= arena.x && at.y >= 0 && at.y <= arena.y)) return "a ship is lost";
  }
  return nullptr;
}

std::uint64_t Game::hash() const {
  const Ships& ships = world.ships;
  const Bullets& bullets = world.bullets;
  return Hash()
      .add(ships.x, ships.y, ships.heading, ships.health)
      .add(bullets.x, bullets.y, bullets.speed_x, bullets.speed_y, bullets.mask, bullets.life)
      .add(world.random, world.frame, world.score, world.best_score)
      .value();
}

}  // namespace examples::swarm
