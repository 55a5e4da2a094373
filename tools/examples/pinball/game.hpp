#pragma once

#include <array>
#include <graze/graze.hpp>
#include <vector>

#include "pinball/solver.hpp"

namespace examples::pinball {

/// The shapes, which never change.
struct Art {
  static const Art& get();

  enum Look : std::uint32_t { crate, walls, bumper, flipper };
  /// By `Look`.
  std::array<graze::Outline, 4> outlines;
  /// The square sprite that the bumper is traced from.
  static constexpr std::uint32_t bumper_side = 96;
  std::vector<std::uint8_t> bumper_alpha;
};

inline constexpr std::uint32_t crate_count = 6;
inline constexpr float crate_side = 30;

/// The places in `Game::bodies` that follow the crates.
enum Fixture : std::uint32_t {
  walls = crate_count,
  bumper,
  left_flipper,
  right_flipper,
  body_count
};

class Game {
 public:
  Game();

  void step(const Input& input);
  Input autopilot() const;
  const char* broken_rule() const;
  std::uint64_t hash() const;

  /// One for each body.
  graze::ShapeView shapes() const;
  Circle ball_shape() const { return {ball.position, 10}; }

  std::array<Body, body_count> bodies;
  Body ball;
  int score = 0, balls_lost = 0;
  /// The frames for which the bumper still glows.
  int glow = 0;

 private:
  void serve();
  void turn(std::uint32_t body, float by);
  void move_crates();
  void move_ball();
  /// The ball's first hit in a share of the frame. Its index is that of the body.
  std::optional<graze::Hit> first_hit(float share) const;
  void bounce(const graze::Hit& hit);

  std::array<graze::Rotation, body_count> rotations_;
  Solver solver_;
  std::vector<graze::Manifold> manifolds_, on_table_;
};

}  // namespace examples::pinball
