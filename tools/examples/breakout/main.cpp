// Draws breakout.

#include <array>
#include <deque>
#include <string>

#include "breakout/game.hpp"
#include "frame/run.hpp"

namespace examples::breakout {

namespace {

constexpr Color ice = 0x8FE9FF;
constexpr Color grey = 0x8D97B8;

Color brick_color(const Rect& brick) {
  constexpr std::array<Color, 6> stops{0xFF4F8B, 0xFF8A3D, 0xFFD84A, 0x52E08A, 0x2FB8FF, 0x8A6BFF};
  const float place = (brick.min.y - 80) / 43;
  const auto stop = static_cast<std::size_t>(place);
  return mix(stops.at(stop), stops.at(stop + 1), place - real(stop));
}

void draw_solids(const Game& game, bool boxes, Canvas& canvas) {
  for (std::uint32_t i = 0; i < game.solids.size(); ++i) {
    const Rect rect = game.solids[i];
    const Color brick = i < first_brick || game.strength[i] > 1 ? 0xD5DCF0 : brick_color(rect);
    const Color color = i < paddle ? 0x46507E : i == paddle ? ice : brick;
    canvas.fill(rect, color);
    if (i >= paddle) {
      canvas.fill({rect.min, {rect.max.x, rect.min.y + 4}}, white, 0.3F);
      canvas.outline(rect, 0, 0.45F);
    }
    if (boxes) canvas.outline(rect, box_color);
  }
}

void draw_texts(const Game& game, Canvas& canvas) {
  float y = 24;
  for (const auto& [label, value] :
       {std::pair{"score", game.score}, {"level", game.level}, {"balls", game.lives}}) {
    canvas.text({24, y}, label, grey);
    canvas.text({24, y + 22}, std::to_string(value), white, 4);
    y += 84;
  }
  canvas.text({1116, 24}, "arrows: move", grey);
  canvas.text({1116, 48}, "space: serve", grey);
  canvas.text({1116, fast_line - 40}, "4 bricks", ice);
  canvas.text({1116, fast_line - 18}, "a frame", ice);
  if (!game.served) canvas.banner(500, game.lives > 0 ? "space to serve" : "game over - space", 3);
}

class Painter {
 public:
  void operator()(const Game& game, const Controls& controls, Canvas& canvas) {
    canvas.clear(0x0B0D22, 0x171034);
    canvas.fill({field.min, {field.max.x, fast_line}}, ice, 0.06F);
    canvas.fill({{field.min.x, fast_line}, {field.max.x, fast_line + 1}}, ice, 0.4F);
    draw_solids(game, controls.boxes, canvas);
    if (!controls.paused) extend_trail(game);
    for (std::size_t i = 1; i < trail_.size(); ++i) {
      const float fresh = real(i) / real(trail_.size());
      canvas.line(trail_[i - 1], trail_[i], 1 + 2.5F * fresh, ice, 0.7F * fresh);
    }
    for (const Bounce& bounce : game.bounces) canvas.glow({bounce.hit.point, 40}, white, 0.8F);
    canvas.glow({game.ball.center, 30}, ice, 0.6F);
    canvas.disc(game.ball, white);
    draw_texts(game, canvas);
  }

 private:
  void extend_trail(const Game& game) {
    if (!game.served) trail_.clear();
    for (const Bounce& bounce : game.bounces) trail_.push_back(bounce.at);
    trail_.push_back(game.ball.center);
    while (trail_.size() > 24) trail_.pop_front();
  }

  std::deque<Vec2> trail_;
};

}  // namespace

}  // namespace examples::breakout

int main(int argc, char** argv) {
  using namespace examples;
  return run<breakout::Game>("breakout", argc, argv, breakout::Painter());
}
