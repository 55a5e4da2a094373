#pragma once

#include <array>
#include <cstdint>
#include <graze/proxy.hpp>
#include <vector>

#include "frame/canvas.hpp"

namespace examples::swarm {

enum Hull : std::uint8_t { dart, moth, hero, carrier };
inline constexpr std::uint32_t hulls = 4;
/// Proxies per hull.
inline constexpr std::uint32_t rotations = 32;
inline constexpr std::array<Color, 2> team_colors{0x2FB8FF, 0xFF6A3D};

/// The ship with its nose towards +x.
Sprite paint_ship(Hull hull, Color color);

/// Entry `hull * rotations + i` is the hull turned by `i / rotations` of a turn, with its origin at
/// the sprite's centre. Baked on first use.
const std::vector<graze::Proxy>& ship_proxies();

}  // namespace examples::swarm
