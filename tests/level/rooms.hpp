#pragma once

#include "kit/harness.hpp"

namespace graze::test {

/// A world of tiles of 16, as one map and as a level that is cut into rooms.
struct Rooms {
  static constexpr std::uint8_t rock = 1, plank = 2, ramp = 3, tree = 4;

  Rooms(Random& random, std::size_t across, std::size_t down, std::size_t room_side, bool has_trees)
      : side(room_side), columns(across * side), cells(columns * down * side) {
    for (std::uint8_t& cell : cells)
      cell = random.one_in(4) ? static_cast<std::uint8_t>(random.between(1, has_trees ? 4 : 3)) : 0;
    LevelParts parts;
    for (std::size_t room = 0; room < across * down; ++room) {
      const std::size_t left = room % across * side;
      const std::size_t top = room / across * side;
      std::vector<std::uint8_t> own;
      for (std::size_t i = 0; i < side * side; ++i)
        own.push_back(cells[(top + i / side) * columns + left + i % side]);
      const Vec2 origin{static_cast<float>(left) * 16, static_cast<float>(top) * 16};
      parts.add(TileMap({own, side, {16, 16}, origin, layers}, outlines), 0, {"ground"});
    }
    level = Level(std::move(parts));
  }

  TileMap map() const { return {{cells, columns, {16, 16}, {0, 0}, layers}, outlines}; }
  Vec2 point(Random& random) const {
    const auto along = [&](std::size_t count) {
      const float at = random.uniform(-20, static_cast<float>(count) * 16 + 20);
      return random.one_in(3) ? std::round(at / 16) * 16 : at;
    };
    const float x = along(columns);
    return {x, along(cells.size() / columns)};
  }

  std::array<std::uint32_t, 5> layers{0, Level::solid, Level::one_way, Level::solid, Level::solid};
  std::array<Outline, 5> outlines{{{},
                                   {},
                                   {},
                                   Outline::polygon({{0, 16}, {16, 0}, {16, 16}}),
                                   Outline(Capsule{{8, 8}, {20, -30}, 3})}};
  std::size_t side, columns;
  std::vector<std::uint8_t> cells;
  Level level;
};

}  // namespace graze::test
