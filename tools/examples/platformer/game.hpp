#pragma once

#include <array>
#include <cstdint>
#include <graze/buffers.hpp>
#include <graze/move.hpp>
#include <graze/tracker.hpp>
#include <vector>

#include "kit/random.hpp"
#include "platformer/world.hpp"

namespace examples::platformer {

inline constexpr std::size_t walker_count = 300;

/// Harmless. It turns at a wall, and starts afresh after a fall or a bath of lava.
struct Walker {
  Vec2 at, speed;
  float radius;
};

class Game {
 public:
  Game();

  void step(const Input& input);
  Input autopilot() const;
  const char* broken_rule() const;
  std::uint64_t hash() const;

  graze::Capsule player() const;

  Vec2 feet{}, speed{};
  /// What the player touches.
  graze::MoveResult body;
  std::vector<Walker> walkers;
  /// One per route.
  graze::RectBuffer platforms;
  float seesaw_angle = 0;
  /// Coins, flags and signs. The id of each is its index in the level.
  graze::CircleBuffer things;
  std::vector<std::uint32_t> thing_ids;
  /// Ids: the flag where the player comes back to life, and the sign being read, if any.
  std::uint32_t checkpoint = graze::no_index, sign = graze::no_index;
  std::uint32_t frame = 0;
  int coins = 0, deaths = 0;
  bool won = false;

 private:
  void move_platforms();
  void move_player(const Input& input);
  void move_walkers();
  void place(Walker& walker);
  std::array<graze::Solids, 4> solids() const;
  void touch_things();
  void respawn();
  bool leap_gains_ground() const;

  std::vector<Vec2> moved_;
  float seesaw_turned_ = 0;
  graze::PairTracker tracker_;
  /// A jump still works for a few frames after running off a ledge.
  int grace_ = 0;
  bool jump_held_ = false;
  graze::kit::Random random_{1};
  std::vector<std::uint32_t> hits_;
  std::vector<graze::MoveResult> moves_;
};

}  // namespace examples::platformer
