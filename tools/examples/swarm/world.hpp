#pragma once

// The whole state of a battle, as plain arrays. graze reads them where they are.

#include <array>
#include <cstdint>
#include <graze/views.hpp>
#include <vector>

#include "common/random.hpp"
#include "frame/game.hpp"
#include "swarm/art.hpp"

namespace examples::swarm {

inline constexpr Vec2 arena{5120, 2880};

/// Team 0 has the first half of the ships, and team 1 the second. Each starts with its carriers.
inline constexpr std::uint32_t team_size = 1500;
inline constexpr std::uint32_t ship_count = 2 * team_size;
inline constexpr std::uint32_t carriers_per_team = 9;
inline constexpr std::uint32_t player = carriers_per_team;

/// The player's homing missiles come first in the bullets' arrays. The rest are always in flight.
inline constexpr std::uint32_t missile_slots = 128;
inline constexpr std::uint32_t bullet_count = 50'000;
inline constexpr float bullet_radius = 2;

inline constexpr std::array<int, hulls> full_health{8, 12, 400, 6000};

constexpr std::uint32_t team_of(std::uint32_t ship) { return ship / team_size; }
constexpr std::uint32_t layer_of(std::uint32_t team) { return 1U << team; }
constexpr std::uint32_t enemies_of(std::uint32_t team) { return layer_of(1 - team); }

/// The unit vector of a heading, which counts 256 to the turn, clockwise from +x.
Vec2 direction(std::uint8_t heading);

template <class T, std::size_t Size>
struct Column : std::vector<T> {
  Column() : std::vector<T>(Size) {}
};

struct Ships {
  Column<float, ship_count> x, y, radius;
  Column<std::uint32_t, ship_count> proxy, layer;
  Column<Hull, ship_count> hull;
  Column<std::uint8_t, ship_count> heading, flash;
  Column<int, ship_count> health;

  Vec2 at(std::uint32_t i) const { return {x[i], y[i]}; }
  /// What bullets hit.
  graze::ProxyView outlines() const { return {ship_proxies(), proxy, x, y, layer}; }
  /// The room that each keeps from the others.
  graze::CircleView circles() const { return {x, y, radius, layer}; }
};

struct Bullets {
  static constexpr std::uint32_t size = missile_slots + bullet_count;
  Column<float, size> x, y, speed_x, speed_y;
  /// The layer of ships that each can hit; none once it is spent.
  Column<std::uint32_t, size> mask;
  /// Frames left.
  Column<std::int16_t, size> life;

  Vec2 at(std::uint32_t i) const { return {x[i], y[i]}; }
  Vec2 speed(std::uint32_t i) const { return {speed_x[i], speed_y[i]}; }
  graze::CircleView circles() const { return {x, y, bullet_radius}; }
};

struct Blast {
  Vec2 center;
  float size;
  std::uint32_t team, frame;
};

struct World {
  Ships ships;
  Bullets bullets;
  /// The last half second's.
  std::vector<Blast> blasts;
  graze::common::Random random{1};
  std::uint32_t frame = 0;
  int score = 0, best_score = 0;
};

}  // namespace examples::swarm
