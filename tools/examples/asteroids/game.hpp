#pragma once

#include <array>
#include <cstdint>
#include <graze/graze.hpp>
#include <optional>
#include <vector>

#include "frame/game.hpp"
#include "kit/random.hpp"

namespace examples::asteroids {

using graze::Rotation;

inline constexpr Vec2 field{3840, 2160};
inline constexpr std::size_t rock_count = 3000;

/// The shapes, which never change.
struct Art {
  static const Art& get();

  /// About 1 from their middles, and concave.
  std::vector<std::vector<Vec2>> rock_points;
  std::vector<graze::Outline> rocks;
  /// A square sprite that faces +x, and its baked boxes about its middle.
  static constexpr std::uint32_t ship_side = 48;
  std::vector<std::uint8_t> ship_alpha;
  graze::Proxy ship_boxes;
  graze::Outline ship;
};

struct Body {
  Vec2 position, velocity;
  float angle, spin;
  Rotation turn;
  float size;
  std::uint32_t look;
};

class Game {
 public:
  Game();

  void step(const Input& input);
  Input autopilot() const;
  const char* broken_rule() const;
  std::uint64_t hash() const;

  graze::ShapeView rock_shapes() const;
  graze::PlacedOutline ship_shape() const { return Art::get().ship.at(ship.position, ship.turn); }

  std::vector<Body> rocks;
  Body ship{field * 0.5F, {0, 0}, 0, 0, {}, 30, 0};
  std::optional<graze::Capsule> laser;
  /// Where the ship or the laser met a rock in the last step.
  std::vector<Vec2> sparks;
  int score = 0, frame = 0;

 private:
  Body new_rock();
  void bounce_rocks();
  void bounce_ship();
  void fire();

  graze::kit::Random random_{1};
  graze::PairFinder finder_;
  std::vector<graze::Pair> pairs_;
  std::vector<graze::Contact> contacts_;
  std::vector<std::uint32_t> hits_;
};

}  // namespace examples::asteroids
