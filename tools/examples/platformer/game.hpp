#pragma once

#include <cstdint>
#include <graze/buffers.hpp>
#include <graze/slide.hpp>
#include <graze/tracker.hpp>
#include <vector>

#include "platformer/level.hpp"

namespace examples::platformer {

inline constexpr Vec2 player_size{26, 34};

class Game {
 public:
  Game();

  void step(const Input& input);
  Input autopilot() const;
  const char* broken_rule() const;
  std::uint64_t hash() const;

  Rect player() const;

  /// The player's corner, and what it touches.
  graze::SlideResult body;
  Vec2 speed{};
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
  void touch_things();
  void respawn();
  bool leap_gains_ground() const;

  std::array<Vec2, routes.size()> moved_{};
  graze::PairTracker tracker_;
  /// A jump still works for a few frames after running off a ledge.
  int grace_ = 0;
  bool jump_held_ = false;
  std::vector<std::uint32_t> hits_;
};

}  // namespace examples::platformer
