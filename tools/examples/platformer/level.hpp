#pragma once

#include <array>
#include <cstdint>
#include <graze/tile_map.hpp>
#include <string_view>

#include "frame/game.hpp"

namespace examples::platformer {

inline constexpr float tile = 40;
inline constexpr std::size_t columns = 122;

// Tiles:  # rock   = plank   ~ lava   < > steep slopes   ab cd gentle ones
// Things: o coin   F flag   G goal   1-4 signs   P the start
// clang-format off
inline constexpr std::string_view level =
    "#                                                                                                                        #"
    "#                                                                                                                        #"
    "#                                                                                                                        #"
    "#                                                                                                                        #"
    "#                                                                                                                        #"
    "#                                                ooo                                                                     #"
    "#                                          oo   #####                            F oo                   #######          #"
    "#                                 o       ====                               o ########    oo           #######          #"
    "#                                ###  oo                                       ########   ====   o      #######          #"
    "#            o o                     ====                               oo   o ########         ===                      #"
    "#           <###>      ooo                 oo                          ====    ########                               G  #"
    "#         ab#####>                        ====                                 ########                            o######"
    "#     o ab########>   ab#cd            oo       oo         o o o o    ====     ########              F 4 o o o    ########"
    "#     ab###########>ab#####cd          ##             3              F         ########            #######################"
    "# P 1<#######################>      o ###  2         ###            ########   ########            #######################"
    "################################################  ######            ########   ########            #######################"
    "################################################~~######~~~~~~~~~~~~########~~~########~~~~~~~~~~~~#######################"
    "################################################~~######~~~~~~~~~~~~###################~~~~~~~~~~~~#######################";
// clang-format on

inline constexpr std::array signs{"arrows to run, space to jump",
                                  "jump up through planks, and press down to drop",
                                  "wait for the ferry", "mind your head"};

/// A solid block that goes there and back. Lengths are in tiles.
struct Route {
  Vec2 corner, size, reach;
  std::uint32_t frames_each_way;
};

inline constexpr std::array<Route, 3> routes{{
    {{56, 14}, {3, 0.5F}, {9, 0}, 200},
    {{76, 15}, {3, 0.5F}, {0, -8}, 170},
    {{106, 8}, {3, 2}, {0, 3}, 70},
}};

enum Layer : std::uint32_t { rock = 1, plank = 2, lava = 4 };

inline constexpr auto layers_by_letter = [] {
  std::array<std::uint32_t, 128> layers{};
  for (const char letter : std::string_view("#<>abcd"))
    layers[static_cast<unsigned char>(letter)] = rock;
  layers['='] = plank;
  layers['~'] = lava;
  return layers;
}();

/// graze reads the text above as it stands.
inline graze::TileView tiles() { return {level, columns, {tile, tile}, {0, 0}, layers_by_letter}; }

/// The height of the ground at the two sides of a tile, as a share of it.
struct Slope {
  char letter;
  float left, right;
};

inline constexpr std::array<Slope, 6> slopes{
    {{'<', 0, 1}, {'>', 1, 0}, {'a', 0, 0.5F}, {'b', 0.5F, 1}, {'c', 1, 0.5F}, {'d', 0.5F, 0}}};

/// The same tiles, with their shapes.
inline const graze::TileMap& map() {
  static const auto outlines = [] {
    std::array<graze::Outline, 128> by_letter;
    for (const auto [letter, left, right] : slopes) {
      by_letter[static_cast<unsigned char>(letter)] = graze::Outline::polygon(
          {{0, tile * (1 - left)}, {tile, tile * (1 - right)}, {tile, tile}, {0, tile}});
    }
    return by_letter;
  }();
  static const graze::TileMap shaped(tiles(), outlines);
  return shaped;
}

}  // namespace examples::platformer
