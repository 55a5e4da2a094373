// Written by `graze bake`. Bake again instead of editing it.
#pragma once

#include <array>
#include <cstdint>
#include <graze/proxy.hpp>
#include <optional>
#include <span>
#include <string_view>
#include <vector>
#include <graze/outline.hpp>

namespace baked_traced {

struct Sprite {
  std::string_view name;
  int width, height;
  std::uint32_t solid;
  /// The origin is the sprite's top-left corner, and y points down.
  std::span<const graze::Rect> boxes;
};

inline constexpr graze::Rect boxes[] = {
    {{0, 0}, {3, 3}},
    {{0, 0}, {4, 5}},
};

inline constexpr std::array<Sprite, 3> sprites{{
    {{"ring", 4}, 3, 3, 8, {&boxes[0], 1}},
    {{"clear", 5}, 3, 1, 0, {}},
    {{"stairs", 6}, 5, 5, 14, {&boxes[1], 1}},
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

using Ring = std::span<const graze::Vec2>;

inline constexpr graze::Vec2 points[] = {
    {0, 0},
    {3, 0},
    {3, 3},
    {0, 3},
    {1, 1},
    {1, 2},
    {2, 2},
    {2, 1},
    {0, 0},
    {1, 0},
    {3, 2},
    {3, 3},
    {4, 3},
    {4, 5},
    {0, 5},
};

inline constexpr Ring rings[] = {
    {&points[0], 4},
    {&points[4], 4},
    {&points[8], 7},
};

inline constexpr std::span<const Ring> rings_of_sprites[] = {
    {&rings[0], 2},
    {},
    {&rings[2], 1},
};

/// Builds every sprite's traced outline, in the order of `sprites`. Call it once, at load time.
inline std::vector<graze::Outline> outlines() {
  std::vector<graze::Outline> all;
  for (const std::span<const Ring> own : rings_of_sprites) {
    std::vector<std::vector<graze::Vec2>> copied;
    for (const Ring ring : own) copied.emplace_back(ring.begin(), ring.end());
    all.push_back(graze::Outline::region(copied));
  }
  return all;
}

}  // namespace baked_traced
