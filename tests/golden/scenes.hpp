#pragma once

// The inputs of the golden hashes. They are made in a file of their own, which always gets graze's
// flags, so that a game's flags can change only what the library answers and not what it is asked.

#include <array>
#include <cstddef>
#include <cstdint>
#include <graze/bake.hpp>
#include <graze/buffers.hpp>
#include <graze/tiles.hpp>
#include <vector>

#include "kit/shape_set.hpp"

namespace graze::golden {

/// Equally many shapes of each kind, with the same extras.
struct Crowd {
  std::array<kit::ShapeSet, kit::all_kinds.size()> sets;
  /// Into `sets`, without layers.
  RectView rects;
  CircleView circles;
  ProxyView proxies;
  kit::Extras extras;
  std::vector<Vec2> moved;
};

struct Scenes {
  /// `few` is asked about `many`. Neither fills its last block of lanes.
  Crowd few, many;
  /// Large, piled up or lined up, to reach each method of the pair finder.
  std::vector<RectBuffer> layouts;
  RectBuffer pile;
  /// A square map of the values 0 to 3.
  std::vector<std::uint8_t> cells;
  /// A square RGBA sprite.
  std::vector<std::uint8_t> texels;
};

inline constexpr std::size_t map_side = 24;
inline constexpr std::uint32_t sprite_side = 28;

enum class Values {
  /// What a game has: touching, or an ulp apart, but finite and either zero or above 1e-6.
  ordinary,
  /// Also NaN, infinite, huge, tiny and subnormal values, and invalid shapes.
  extreme,
};

Scenes make_scenes(Values values);

}  // namespace graze::golden
