#pragma once

#include <array>
#include <cstdint>
#include <graze/tiles.hpp>
#include <string_view>

#include "frame/game.hpp"

namespace examples::platformer {

inline constexpr float tile = 40;
inline constexpr std::size_t columns = 92;

// Tiles:  # rock   = plank   ~ lava
// Things: o coin   F flag   G goal   1-4 signs   P the start
inline constexpr std::string_view level =
    "#                                                                                          #"
    "#                                                                                          #"
    "#                                                                                          #"
    "#                                                                                          #"
    "#                                                                                          #"
    "#                  ooo                                                                     #"
    "#            oo   #####                            F oo                   #######          #"
    "#   o       ====                               o ########    oo           #######          #"
    "#  ###  oo                                       ########   ====   o      #######          #"
    "#      ====                               oo   o ########         ===                      #"
    "#            oo                          ====    ########                               G  #"
    "#           ====                                 ########                            o######"
    "#        oo       oo         o o o o    ====     ########              F 4 o o o    ########"
    "#        ##             3              F         ########            #######################"
    "# P 1 o ###  2         ###            ########   ########            #######################"
    "##################  ######            ########   ########            #######################"
    "##################~~######~~~~~~~~~~~~########~~~########~~~~~~~~~~~~#######################"
    "##################~~######~~~~~~~~~~~~###################~~~~~~~~~~~~#######################";

inline constexpr std::array signs{"arrows to run, space to jump",
                                  "jump up through planks, and press down to drop",
                                  "wait for the ferry", "mind your head"};

/// A solid block that goes there and back. Lengths are in tiles.
struct Route {
  Vec2 corner, size, reach;
  std::uint32_t frames_each_way;
};

inline constexpr std::array<Route, 3> routes{{
    {{26, 14}, {3, 0.5F}, {9, 0}, 200},
    {{46, 15}, {3, 0.5F}, {0, -8}, 170},
    {{76, 8}, {3, 2}, {0, 3}, 70},
}};

enum Layer : std::uint32_t { rock = 1, plank = 2, lava = 4 };

inline constexpr auto layers_by_letter = [] {
  std::array<std::uint32_t, 128> layers{};
  layers['#'] = rock;
  layers['='] = plank;
  layers['~'] = lava;
  return layers;
}();

/// graze reads the text above as it stands.
inline graze::TileView tiles() { return {level, columns, {tile, tile}, {0, 0}, layers_by_letter}; }

}  // namespace examples::platformer
