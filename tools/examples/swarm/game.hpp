#pragma once

#include <cstdint>
#include <vector>

#include "swarm/collisions.hpp"
#include "swarm/world.hpp"

namespace examples::swarm {

/// Two fleets fight without end, and the player flies for the blue one.
class Game {
 public:
  Game();

  void step(const Input& input);
  Input autopilot() const;
  const char* broken_rule() const;
  std::uint64_t hash() const;

  World world;
  /// What the last step found, and how long that took. Neither is part of the state.
  Collisions collisions;
  double collision_ms = 0;

 private:
  void scatter_rocks();
  void launch(std::uint32_t number, float spread);
  void fly_ships(const Input& input);
  void take_hits();
  void steer_missiles();
  void move_bullets();
  void fire_guns();
  void fire_missile();
  void shoot(std::uint32_t slot, std::uint32_t ship, int heading, float speed, int life);

  std::vector<std::uint32_t> spent_;
};

}  // namespace examples::swarm
