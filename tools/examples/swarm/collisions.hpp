#pragma once

#include <graze/index.hpp>
#include <graze/move.hpp>
#include <graze/nearest.hpp>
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
  /// Whether each bullet got past the rocks, and whether each ship sees its quarry.
  std::vector<std::uint8_t> flies_on = std::vector<std::uint8_t>(missile_slots + bullet_count);
  std::vector<std::uint8_t> sees = std::vector<std::uint8_t>(ship_count);
  /// How far each ship gets with its step, and its way out of the crowd.
  std::vector<graze::MoveResult> moves{ship_count};
  std::vector<Vec2> pushes{ship_count};
  /// The closest enemy in range of each ship, and of each missile.
  std::vector<graze::Neighbor> ship_targets{ship_count}, missile_targets{missile_slots};

 private:
  graze::PairFinder finder_;
  graze::Index index_;
};

}  // namespace examples::swarm
