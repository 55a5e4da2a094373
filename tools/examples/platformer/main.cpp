// Draws the platformer.

#include <algorithm>
#include <cmath>
#include <graze/batch.hpp>
#include <string>

#include "frame/run.hpp"
#include "platformer/game.hpp"

namespace examples::platformer {

namespace {

constexpr Color gold = 0xFFD84A;
constexpr Color wood = 0xC98F52;
constexpr Color ink = 0x1B1633;

/// The part of `rect` from `min` to `max`, in pixels from its corner.
Rect part(const Rect& rect, Vec2 min, Vec2 max) { return {rect.min + min, rect.min + max}; }

void draw_sky(float scroll, Canvas& canvas) {
  canvas.clear(0x2B2D6E, 0xFFA36E);
  canvas.glow({{940, 330}, 220}, 0xFFB060, 0.5F);
  canvas.disc({{940, 330}, 56}, 0xFFE9B8);
  for (const float depth : {1.0F, 2.0F, 3.0F}) {
    for (int column = 0; column < Canvas::width; column += 2) {
      const float x = real(column);
      const float along = (x + scroll * depth / 6) / 150 + depth * 7;
      const float y = 310 + 75 * depth + 42 * std::sin(along) + 16 * std::sin(along * 2.7F);
      canvas.fill({{x, y}, {x + 2, screen.y}}, mix(0xA8688A, 0x3E3466, depth / 3));
    }
  }
}

const Slope* slope_of(char letter) {
  for (const Slope& slope : slopes) {
    if (slope.letter == letter) return &slope;
  }
  return nullptr;
}

void draw_tile(std::uint32_t cell, const Rect& rect, float time, Canvas& canvas) {
  const bool topmost = cell >= columns && level[cell - columns] != level[cell] &&
                       slope_of(level[cell - columns]) == nullptr;
  if (const Slope* slope = slope_of(level[cell])) {
    for (int column = 0; column < static_cast<int>(tile); ++column) {
      const float x = real(column);
      const float y = tile * (1 - slope->left) + (slope->left - slope->right) * (x + 0.5F);
      canvas.fill(part(rect, {x, y}, {x + 1, tile}), 0x272042);
      canvas.fill(part(rect, {x, y}, {x + 1, y + 11}), 0x2F8F6B);
      canvas.fill(part(rect, {x, y}, {x + 1, y + 5}), 0x6FDC8C);
    }
  } else if (level[cell] == '#') {
    canvas.fill(rect, 0x272042);
    const Vec2 stone{real(cell * 7 % 23) + 2, real(cell * 11 % 17) + 14};
    canvas.fill(part(rect, stone, stone + Vec2{12, 6}), 0x362D57);
    if (topmost) canvas.fill(part(rect, {0, 0}, {tile, 11}), 0x2F8F6B);
    if (topmost) canvas.fill(part(rect, {0, 0}, {tile, 5}), 0x6FDC8C);
  } else if (level[cell] == '=') {
    canvas.fill(part(rect, {0, 0}, {tile, 11}), mix(wood, ink, 0.4F));
    canvas.fill(part(rect, {1, 0}, {tile - 1, 7}), wood);
  } else {
    canvas.fill(rect, topmost ? 0xFF5A2B : 0xE0401F);
    const float swell = 7 + 3 * std::sin(time / 14 + real(cell));
    if (topmost) canvas.fill(part(rect, {0, 0}, {tile, swell}), 0xFFC24A);
  }
}

void draw_thing(const Game& game, std::uint32_t id, Vec2 at, Canvas& canvas) {
  if (level[id] == 'o') {
    at.y += 2 * std::sin(real(game.frame) / 12 + real(id));
    canvas.glow({at, 26}, gold, 0.35F);
    canvas.disc({at, 10}, mix(gold, ink, 0.25F));
    canvas.disc({at, 7.5F}, gold);
  } else if (level[id] == 'F' || level[id] == 'G') {
    const Color cloth = level[id] == 'G' ? gold : id == game.checkpoint ? box_color : 0xE8E4F5;
    canvas.fill({at + Vec2{-2, -50}, at + Vec2{2, 20}}, ink);
    canvas.fill({at + Vec2{2, -48}, at + Vec2{32, -28}}, cloth);
  } else {
    canvas.fill({at + Vec2{-2, 0}, at + Vec2{2, 20}}, mix(wood, ink, 0.4F));
    canvas.fill({at + Vec2{-15, -18}, at + Vec2{15, 4}}, id == game.sign ? gold : wood);
    canvas.text(at + Vec2{-5, -14}, "!", ink);
  }
}

void draw_walker(const Walker& walker, Vec2 at, Canvas& canvas) {
  canvas.disc({at, walker.radius}, mix(0xFF7BAC, 0xC9A2FF, (walker.radius - 4) / 3));
  const Vec2 eye = at + Vec2{walker.speed.x > 0 ? 0.4F : -0.4F, -0.25F} * walker.radius;
  canvas.disc({eye, 1.4F}, ink);
}

void draw_player(const Game& game, const graze::Capsule& hero, Canvas& canvas) {
  canvas.line(hero.a, hero.b, hero.radius, 0x2A93D5);
  canvas.line(hero.a - Vec2{0, 5}, hero.b, hero.radius, 0x4FD2FF);
  const float look = game.speed.x * 0.6F;
  for (const float x : {-6.0F, 6.0F}) {
    canvas.disc({hero.b + Vec2{x + look / 2, 0}, 4.5F}, white);
    canvas.disc({hero.b + Vec2{x + look, 0}, 2.2F}, ink);
  }
}

void draw(const Game& game, const Controls& controls, Canvas& canvas) {
  const float furthest = real(columns) * tile - screen.x;
  const Vec2 camera{std::round(std::clamp(game.feet.x - screen.x / 2, 0.0F, furthest)), 0};
  const auto on_screen = [&](const Rect& rect) { return graze::translated(rect, camera * -1); };
  const auto show_box = [&](const Rect& rect) {
    if (controls.boxes) canvas.outline(on_screen(rect), box_color);
  };

  draw_sky(camera.x, canvas);
  for (std::size_t i = 0; i < game.platforms.size(); ++i) {
    const Rect rect = on_screen(game.platforms[i]);
    canvas.fill(rect, 0x7F8BB5);
    canvas.fill({rect.min, {rect.max.x, rect.min.y + 5}}, 0xD5DCF0);
    canvas.outline(rect, ink);
    show_box(game.platforms[i]);
  }
  std::vector<std::uint32_t> visible;
  graze::query(Rect{camera, camera + screen}, tiles(), visible);
  // From the bottom up, as the grass of a slope hangs over the tile below.
  std::reverse(visible.begin(), visible.end());
  for (const std::uint32_t cell : visible) {
    const Rect rect = graze::tile_rect(tiles(), cell);
    draw_tile(cell, on_screen(rect), real(game.frame), canvas);
    if (slope_of(level[cell]) == nullptr) show_box(rect);
  }
  for (std::size_t i = 0; i < game.things.size(); ++i) {
    const Circle thing = graze::translated(game.things[i], camera * -1);
    draw_thing(game, game.thing_ids[i], thing.center, canvas);
    if (controls.boxes) canvas.disc(thing, box_color, 0.3F);
  }
  for (const Walker& walker : game.walkers) draw_walker(walker, walker.at - camera, canvas);
  const graze::Capsule hero = graze::translated(game.player(), camera * -1);
  draw_player(game, hero, canvas);
  if (controls.boxes) canvas.line(hero.a, hero.b, hero.radius, box_color, 0.5F);

  const auto all_coins = std::count(level.begin(), level.end(), 'o');
  canvas.text({56, 20}, "coins " + std::to_string(game.coins) + "/" + std::to_string(all_coins),
              gold, 3);
  canvas.text({56, 52}, "lives lost " + std::to_string(game.deaths));
  if (game.sign != graze::no_index) {
    canvas.banner(130, signs.at(static_cast<std::size_t>(level[game.sign] - '1')), 3);
  }
  if (game.won) canvas.banner(240, "you made it! space to play again", 4);
}

}  // namespace

}  // namespace examples::platformer

int main(int argc, char** argv) {
  using namespace examples;
  return run<platformer::Game>("platformer", argc, argv, platformer::draw);
}
