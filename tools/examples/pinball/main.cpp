// Draws pinball. Every shape is drawn from its `boundary`.

#include <string>

#include "frame/run.hpp"
#include "pinball/game.hpp"

namespace examples::pinball {

namespace {

constexpr Color pink = 0xFF6FA8;

Color color_of(std::uint32_t body) {
  return body < crate_count ? 0xE0A860
         : body == walls    ? 0x7F8BD5
         : body == bumper   ? white
                            : 0x4FD2FF;
}

void draw(const Game& game, const Controls& controls, Canvas& canvas) {
  static const Sprite flower{Art::bumper_side,
                             std::vector<Color>(Art::get().bumper_alpha.size(), pink),
                             Art::get().bumper_alpha};
  canvas.clear(0x120D2A, 0x251642);
  canvas.glow({game.bodies[bumper].position, 110}, pink, 0.25F + real(game.glow) / 14);
  canvas.sprite(flower, game.bodies[bumper].position, {1, 0}, 1, real(game.glow) / 10);

  std::vector<graze::Capsule> edges;
  for (std::uint32_t body = 0; body < body_count; ++body) {
    graze::boundary(game.shapes()[body], edges);
    for (const graze::Capsule& edge : edges)
      canvas.line(edge.a, edge.b, std::max(edge.radius, 1.2F), color_of(body));
    if (controls.boxes) canvas.outline(graze::bounds(game.shapes()[body]), box_color);
  }
  canvas.glow({game.ball.position, 34}, white, 0.3F);
  canvas.disc(game.ball_shape(), white);

  canvas.text({24, 24}, "score " + std::to_string(game.score), white, 3);
  canvas.text({24, 56}, "balls lost " + std::to_string(game.balls_lost));
  canvas.text({24, 80}, "left, right or space: flip", 0x8D97B8);
}

}  // namespace

}  // namespace examples::pinball

int main(int argc, char** argv) {
  using namespace examples;
  return run<pinball::Game>("pinball", argc, argv, pinball::draw);
}
