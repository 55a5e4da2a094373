#pragma once

// What the platformer takes from a level's file.

#include <cstdint>
#include <graze/level_file.hpp>
#include <string>
#include <vector>

#include "frame/game.hpp"

namespace examples::platformer {

/// The game's lengths are in pixels of a level whose tiles have this size.
inline constexpr float tile = 40;
inline constexpr Vec2 player_size{26, 40};

/// A solid block that goes there and back.
struct Route {
  Rect start;
  Vec2 reach;
  std::uint32_t frames_each_way;
};

struct World {
  /// hills.tmx, which is compiled into the game.
  World();
  /// With no selectors, it tries the names that levels commonly use.
  World(const std::filesystem::path& path, const graze::LevelOptions& options);
  explicit World(graze::Level given);

  bool is_a(std::uint32_t index, std::string_view class_name) const {
    return level.source(index).class_name == class_name;
  }

  graze::Level level, lava;
  /// The length in this level of one of the game's pixels.
  float unit = 1;
  Rect bounds;
  /// Of the player's feet.
  Vec2 start{};
  /// The indices of the coins, flags, goals and signs.
  std::vector<std::uint32_t> things;
  std::vector<Route> routes;
  /// Planks that rock about these points, and let the player up from below.
  std::vector<Vec2> seesaws;
  graze::Outline seesaw;
  /// Conveyor belts, and how far their surfaces run in a frame.
  std::vector<Rect> belts;
  std::vector<float> belt_speeds;

 private:
  float number(std::uint32_t index, std::string_view property) const;
  void find_start();
};

/// The one that is played. Change it only while there is no `Game`.
World& world();

}  // namespace examples::platformer
