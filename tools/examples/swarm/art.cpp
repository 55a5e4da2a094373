// The ships are painted from polygons, and their proxies are baked from the painted texels.

#include "swarm/art.hpp"

#include <algorithm>
#include <cmath>
#include <graze/bake.hpp>

namespace examples::swarm {

namespace {

/// Half of a part that is mirrored about y = 0. The sprite spans -16 to 16.
struct Plate {
  /// From -1, nearly black, through 0, the team's colour, to 1, white.
  float light;
  std::vector<Vec2> outline;
};

struct Design {
  std::uint32_t side;
  /// From the bottom up.
  std::vector<Plate> plates;
};

Design design(Hull hull) {
  switch (hull) {
    case dart:
      return {28,
              {{-0.3F, {{6, 0}, {-13, 12}, {-8, 3}, {-8, 0}}},
               {0.15F, {{15, 0}, {-2, 4}, {-11, 2}, {-11, 0}}},
               {0.9F, {{7, 0}, {0, 2}, {-2, 0}}}}};
    case moth:
      return {30,
              {{-0.5F, {{-3, 0}, {-3, 9}, {-8, 9}, {-8, 0}}},
               {-0.05F, {{13, 8}, {-4, 13}, {-12, 10}, {-6, 7}}},
               {0.2F, {{8, 0}, {1, 4}, {-12, 3}, {-12, 0}}},
               {0.9F, {{4, 0}, {0, 2}, {-4, 0}}}}};
    case hero:
      return {52,
              {{0.55F, {{2, 0}, {-3, 10}, {8, 12}, {-9, 14}, {-8, 4}, {-14, 6}, {-11, 0}}},
               {1, {{15, 0}, {3, 3.5F}, {-11, 3}, {-11, 0}}},
               {-0.4F, {{7, 0}, {1, 2}, {-3, 0}}}}};
    default:
      return {160,
              {{-0.75F, {{3, 0}, {1, 10}, {-6, 10}, {-9, 0}}},
               {-0.5F, {{11, 9}, {3, 12.5F}, {-8, 12.5F}, {-12, 10}, {-8, 7.5F}, {2, 7.5F}}},
               {0.1F, {{7, 9.3F}, {2.5F, 10.7F}, {-8, 10.7F}, {-8, 9.3F}}},
               {-0.55F, {{15, 0}, {15, 1}, {6, 4.5F}, {-9, 5.5F}, {-14, 3.5F}, {-12, 0}}},
               {-0.2F, {{13, 0}, {5, 2.8F}, {-8, 3.6F}, {-11, 0}}},
               {-0.8F, {{4.5F, 0}, {2.2F, 3.2F}, {-2.2F, 3.2F}, {-4.5F, 0}}},
               {0.9F, {{2.6F, 0}, {1.3F, 2}, {-1.3F, 2}, {-2.6F, 0}}},
               {0.7F, {{-12.3F, 1}, {-13.6F, 3.3F}, {-15, 2.2F}}}}};
  }
}

bool inside(const std::vector<Vec2>& outline, Vec2 point) {
  bool odd = false;
  Vec2 from = outline.back();
  for (const Vec2 to : outline) {
    const bool crosses = (from.y > point.y) != (to.y > point.y);
    if (crosses && (cross(to - from, point - from) > 0) == (to.y > from.y)) odd = !odd;
    from = to;
  }
  return odd;
}

std::vector<graze::Proxy> bake_ships() {
  std::vector<graze::Proxy> proxies;
  for (const Hull hull : {dart, moth, hero, carrier}) {
    const Sprite sprite = paint_ship(hull, white);
    const graze::ImageView image{sprite.alpha, sprite.side, sprite.side,
                                 graze::PixelFormat::alpha8};
    const Vec2 center = Vec2{0.5F, 0.5F} * real(sprite.side);
    // `bands` is quick enough for start-up. For tighter boxes, run `graze bake` ahead of time.
    const graze::BakeOptions options{.max_boxes = hull == carrier ? 16U : 8U,
                                     .alpha_threshold = 127,
                                     .method = graze::BakeMethod::bands};
    for (const graze::Proxy& turned : graze::bake_rotations(image, rotations, center, options)) {
      proxies.push_back(turned.translated(center * -1));
    }
  }
  return proxies;
}

}  // namespace

Sprite paint_ship(Hull hull, Color color) {
  const auto [side, plates] = design(hull);
  Sprite sprite{side, {}, {}};
  for (std::uint32_t texel = 0; texel < side * side; ++texel) {
    const std::uint32_t row = texel / side;
    const Vec2 corner{real(texel % side), real(row)};
    float light = 0;
    int covered = 0;
    for (const Vec2 sample : {Vec2{1, 3}, Vec2{5, 1}, Vec2{7, 5}, Vec2{3, 7}}) {
      const Vec2 at = (corner + sample * 0.125F) * (32 / real(side)) - Vec2{16, 16};
      const auto top = std::find_if(plates.rbegin(), plates.rend(), [at](const Plate& plate) {
        return inside(plate.outline, {at.x, std::abs(at.y)});
      });
      if (top == plates.rend()) continue;
      light += top->light - (at.y > 0 ? 0.12F : 0);
      ++covered;
    }
    if (covered > 0) light /= real(covered);
    sprite.colors.push_back(mix(color, light > 0 ? white : 0x0A0C1C, std::abs(light)));
    sprite.alpha.push_back(static_cast<std::uint8_t>(covered * 255 / 4));
  }
  return sprite;
}

const std::vector<graze::Proxy>& ship_proxies() {
  static const std::vector<graze::Proxy> proxies = bake_ships();
  return proxies;
}

}  // namespace examples::swarm
