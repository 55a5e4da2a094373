#include "workloads/sheet.hpp"

#include <cmath>
#include <utility>

namespace graze::bench {

namespace {

Sprite make_sprite(kit::Random& random, float low, float high) {
  const Vec2 size{random.uniform(low, high), random.uniform(low, high)};
  const float widest = random.uniform(-0.4F, 0.4F);
  const bool upright = random.one_in(2);
  const auto along = [](std::size_t band) {
    return static_cast<float>(band) / sprite_boxes - 0.5F;
  };

  Sprite sprite{};
  for (std::size_t i = 0; i < sprite_boxes; ++i) {
    const float taper = along(i) - widest;
    const float reach = size.x / 2 * std::exp(-6 * taper * taper);
    Rect box{{-reach * random.uniform(0.6F, 1), size.y * along(i)},
             {reach * random.uniform(0.6F, 1), size.y * along(i + 1)}};
    if (!upright) box = {{box.min.y, box.min.x}, {box.max.y, box.max.x}};
    sprite.boxes[i] = box;
    sprite.min_x[i] = box.min.x;
    sprite.min_y[i] = box.min.y;
    sprite.max_x[i] = box.max.x;
    sprite.max_y[i] = box.max.y;
  }
  return sprite;
}

}  // namespace

Sheet make_sheet(kit::Random& random, float low, float high) {
  Sheet sheet;
  sheet.sprites.resize(64);
  for (Sprite& sprite : sheet.sprites) {
    sprite = make_sprite(random, low, high);
    sprite.bounds = sheet.proxies.emplace_back(std::span<const Rect>(sprite.boxes)).bounds();
  }
  return sheet;
}

}  // namespace graze::bench
