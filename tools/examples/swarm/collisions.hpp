#pragma once

#include <graze/contact.hpp>
#include <graze/index.hpp>
#include <graze/pairs.hpp>
#include <vector>

#include "swarm/world.hpp"

namespace examples::swarm {

/// All of a frame's collision work. Nothing in it carries over to the next frame but memory.
class Collisions {
 public:
  void find(const World& world);

  /// Bullet `a` touches the enemy ship `b`.
  std::vector<graze::Pair> hits;
  /// Ships that are too close, and the way apart for each pair.
  std::vector<graze::Pair> crowded;
  std::vector<graze::Contact> ways_apart;
  /// The closest enemy in sight of each ship, and of each missile.
  Column<graze::Neighbor, ship_count> ship_targets;
  Column<graze::Neighbor, missile_slots> missile_targets;

 private:
  graze::PairFinder finder_;
  graze::Index index_;
};

}  // namespace examples::swarm
