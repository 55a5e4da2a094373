// Written by `graze bake`. Bake again instead of editing it.
#pragma once

#include <array>
#include <cstdint>
#include <graze/proxy.hpp>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace baked_2_ships {

struct Sprite {
  std::string_view name;
  int width, height;
  std::uint32_t solid;
  /// The origin is the sprite's top-left corner, and y points down.
  std::span<const graze::Rect> boxes;
};

inline constexpr graze::Rect boxes[] = {
    {{0, 0}, {1, 4}},
    {{1, 2}, {4, 4}},
};

inline constexpr std::array<Sprite, 2> sprites{{
    {{"\042\134\0121</title>&'*/\077\077/\000\303\251", 22}, 4, 4, 8, {&boxes[0], 2}},
    {{"class", 5}, 2, 2, 0, {}},
}};

/// The index of the sprite with this name, in `sprites` and in `proxies()`.
constexpr std::optional<std::uint32_t> find(std::string_view name) {
  for (std::uint32_t i = 0; i < sprites.size(); ++i) {
    if (sprites[i].name == name) return i;
  }
  return std::nullopt;
}

/// Builds every sprite's proxy. Call it once, at load time.
inline std::vector<graze::Proxy> proxies() {
  std::vector<graze::Proxy> all;
  all.reserve(sprites.size());
  for (const Sprite& sprite : sprites) all.emplace_back(sprite.boxes);
  return all;
}

}  // namespace baked_2_ships
