// Draws asteroids, with the ship in the middle.

#include <string>

#include "asteroids/game.hpp"
#include "frame/run.hpp"

namespace examples::asteroids {

namespace {

constexpr Color gold = 0xFFD84A;
constexpr Color beam = 0xFF4F8B;

void draw_loop(Canvas& canvas, std::span<const Vec2> points, Vec2 at, Rotation turn, float size,
               Color color) {
  const auto placed = [&](Vec2 p) {
    return at + Vec2{turn.cos * p.x - turn.sin * p.y, turn.sin * p.x + turn.cos * p.y} * size;
  };
  for (std::size_t i = 0; i < points.size(); ++i) {
    canvas.line(placed(points[i]), placed(points[(i + 1) % points.size()]), 0.8F, color);
  }
}

void draw(const Game& game, const Controls& controls, Canvas& canvas) {
  const Art& art = Art::get();
  static const Sprite ship{Art::ship_side, std::vector<Color>(art.ship_alpha.size(), gold),
                           art.ship_alpha};
  const Vec2 center = screen * 0.5F;
  const Vec2 shift = center - game.ship.position;
  canvas.clear(0x070818, 0x120D2A);
  canvas.outline({shift, field + shift}, 0x46507E);
  std::vector<std::uint32_t> seen;
  graze::query(Rect{shift * -1, screen - shift}, game.rock_shapes(), seen);
  for (const std::uint32_t i : seen) {
    const Body& rock = game.rocks[i];
    draw_loop(canvas, art.rock_points[rock.look], rock.position + shift, rock.turn, rock.size,
              mix(0x5F7BC4, 0xD5F0FF, rock.size / 40));
  }
  if (game.laser)
    canvas.line(game.laser->a + shift, game.laser->b + shift, game.laser->radius, beam);
  canvas.sprite(ship, center, {game.ship.turn.cos, game.ship.turn.sin}, 1, 0);
  for (std::size_t i = 0; controls.boxes && i < art.ship_boxes.size(); ++i) {
    const auto [min, max] = art.ship_boxes.box(i);
    draw_loop(canvas, std::array{min, Vec2{max.x, min.y}, max, Vec2{min.x, max.y}}, center,
              game.ship.turn, 1, box_color);
  }
  for (const Vec2 spark : game.sparks) canvas.glow({spark + shift, 26}, gold);
  canvas.text({24, 24}, "score " + std::to_string(game.score), white, 3);
  canvas.text({24, 56}, "arrows: fly   space: laser", 0x8D97B8);
}

}  // namespace

}  // namespace examples::asteroids

int main(int argc, char** argv) {
  using namespace examples;
  return run<asteroids::Game>("asteroids", argc, argv, asteroids::draw);
}
