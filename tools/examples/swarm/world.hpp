#pragma once

// The whole state of a battle, as arrays of structs. graze reads them where they are.

#include <array>
#include <cstdint>
#include <graze/shape_view.hpp>
#include <graze/tiles.hpp>
#include <vector>

#include "frame/game.hpp"
#include "kit/random.hpp"
#include "swarm/art.hpp"

namespace examples::swarm {

inline constexpr Vec2 arena{5120, 2880};
inline constexpr float rock_size = 64;
inline constexpr std::uint32_t rock_columns = 80, rock_rows = 45;

/// Team 0 has the first half of the ships, and team 1 the second. Each starts with its carriers.
inline constexpr std::uint32_t team_size = 1500;
inline constexpr std::uint32_t ship_count = 2 * team_size;
inline constexpr std::uint32_t carriers_per_team = 9;
inline constexpr std::uint32_t player = carriers_per_team;

/// The player's homing missiles come first among the bullets. The rest are always in flight.
inline constexpr std::uint32_t missile_slots = 128;
inline constexpr std::uint32_t bullet_count = 50'000;
inline constexpr float bullet_radius = 2;

inline constexpr std::array<int, hulls> full_health{8, 12, 400, 6000};

constexpr std::uint32_t team_of(std::uint32_t ship) { return ship / team_size; }
constexpr std::uint32_t layer_of(std::uint32_t team) { return 1U << team; }
constexpr std::uint32_t enemies_of(std::uint32_t team) { return layer_of(1 - team); }

/// The unit vector of a heading, which counts 256 to the turn, clockwise from +x.
Vec2 direction(std::uint8_t heading);

struct Ship {
  Vec2 at;
  /// The move that it wants to make next, and where its target is.
  Vec2 step, quarry;
  float radius, inverse_mass;
  std::uint32_t proxy, layer;
  int health;
  Hull hull;
  std::uint8_t heading, flash;
};

struct Bullet {
  Vec2 at, from, speed;
  /// Frames left.
  int life;
};

struct Blast {
  Vec2 center;
  float size;
  std::uint32_t team, frame;
};

template <class Structs, class Member>
graze::Column<float> xs(const Structs& all, Member point) {
  return graze::column(all, point, &Vec2::x);
}

template <class Structs, class Member>
graze::Column<float> ys(const Structs& all, Member point) {
  return graze::column(all, point, &Vec2::y);
}

struct World {
  std::vector<Ship> ships{ship_count};
  std::vector<Bullet> bullets{missile_slots + bullet_count};
  /// The layer of ships that each bullet can hit; none once it is spent.
  std::vector<std::uint32_t> masks = std::vector<std::uint32_t>(bullets.size());
  std::vector<std::uint8_t> cells =
      std::vector<std::uint8_t>(std::size_t{rock_columns} * rock_rows);
  /// The last half second's.
  std::vector<Blast> blasts;
  graze::kit::Random random{1};
  std::uint32_t frame = 0;
  int score = 0, best_score = 0;

  graze::TileView rocks() const { return {cells, rock_columns, {rock_size, rock_size}}; }
  /// What bullets hit.
  graze::ShapeView outlines() const {
    return graze::ShapeView::proxies(ship_proxies(), graze::column(ships, &Ship::proxy),
                                     xs(ships, &Ship::at), ys(ships, &Ship::at))
        .with_layers(graze::column(ships, &Ship::layer));
  }
  /// The room that each ship keeps from rocks and from the others.
  graze::ShapeView bodies() const {
    return graze::ShapeView::circles(xs(ships, &Ship::at), ys(ships, &Ship::at),
                                     graze::column(ships, &Ship::radius))
        .with_layers(graze::column(ships, &Ship::layer));
  }
  graze::ShapeView shots() const {
    return graze::ShapeView::circles(xs(bullets, &Bullet::at), ys(bullets, &Bullet::at),
                                     bullet_radius);
  }
};

}  // namespace examples::swarm
