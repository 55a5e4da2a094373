#pragma once

#include <cstdint>
#include <graze/buffers.hpp>
#include <graze/move.hpp>
#include <graze/tracker.hpp>
#include <vector>

#include "common/random.hpp"
#include "platformer/level.hpp"

namespace examples::platformer {

inline constexpr Vec2 player_size{26, 40};
inline constexpr std::size_t walker_count = 300;

/// Harmless. It turns at a wall, and starts afresh after a bath of lava.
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
  /// Coins, flags and signs. The id of each is its cell, so `level[id]` says what it is.
  graze::CircleBuffer things;
  std::vector<std::uint32_t> thing_ids;
  /// Cells: where the player comes back to life, and the sign being read, if any.
  std::uint32_t checkpoint = 0, sign = graze::no_index;
  std::uint32_t frame = 0;
  int coins = 0, deaths = 0;
  bool won = false;

 private:
  void move_platforms();
  void move_player(const Input& input);
  void move_walkers();
  void place(Walker& walker);
  std::array<graze::Solids, 3> solids() const;
  void touch_things();
  void respawn();
  bool leap_gains_ground() const;

  std::array<Vec2, routes.size()> moved_{};
  graze::PairTracker tracker_;
  /// A jump still works for a few frames after running off a ledge.
  int grace_ = 0;
  bool jump_held_ = false;
  graze::common::Random random_{1};
  std::vector<std::uint32_t> hits_;
  std::vector<graze::MoveResult> moves_;
};

}  // namespace examples::platformer
