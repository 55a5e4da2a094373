#pragma once

#include <cstdint>
#include <graze/buffers.hpp>
#include <graze/sweep.hpp>
#include <vector>

#include "frame/game.hpp"

namespace examples::breakout {

/// Inside the walls, and open at the bottom.
inline constexpr Rect field{{192, 24}, {1088, 720}};
inline constexpr Vec2 brick_size{32, 14};
/// Above this line the ball moves by `fast_speed` a frame: four rows of bricks.
inline constexpr float fast_line = 372;
inline constexpr float fast_speed = 56;

/// The order of `Game::solids`: three walls, the paddle, then the bricks.
inline constexpr std::uint32_t paddle = 3;
inline constexpr std::uint32_t first_brick = 4;

struct Bounce {
  graze::Hit hit;
  /// The ball's centre and its direction beforehand.
  Vec2 at, heading;
};

class Game {
 public:
  Game();

  void step(const Input& input);
  Input autopilot() const;
  const char* broken_rule() const;
  std::uint64_t hash() const;

  /// All in one buffer, so that one sweep finds whichever comes first.
  graze::RectBuffer solids;
  /// The hits that each solid can still take.
  std::vector<int> strength;
  Circle ball{{}, 6};
  Vec2 heading{};
  bool served = false;
  int level = 1, lives = 3, score = 0;
  /// Those of the last step.
  std::vector<Bounce> bounces;

 private:
  void build_level();
  void move_paddle(float distance);
  void move_ball();
  void bounce(const graze::Hit& hit);
  void damage_bricks(const Circle& blast);
  void hold_ball();

  bool action_held_ = false;
  std::vector<std::uint32_t> blasted_;
};

}  // namespace examples::breakout
