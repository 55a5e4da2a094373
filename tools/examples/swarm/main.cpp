// Draws swarm.

#include <algorithm>
#include <array>
#include <cstdio>
#include <graze/graze.hpp>
#include <map>
#include <string>

#include "frame/run.hpp"
#include "swarm/game.hpp"

namespace examples::swarm {

namespace {

constexpr Color gold = 0xFFE27A;
constexpr Color grey = 0x8D97B8;

class Painter {
 public:
  Painter() {
    for (std::uint32_t team = 0; team < 2; ++team) {
      for (const Hull hull : {dart, moth, hero, carrier}) {
        sprites_[team][hull] = paint_ship(hull, hull == hero ? gold : team_colors[team]);
      }
    }
  }

  void operator()(const Game& game, const Controls& controls, Canvas& canvas) {
    const World& world = game.world;
    aim_camera(world.ships[player].at, controls.zoom);
    canvas.clear(0x070818, 0x070818);
    draw_bullets(world, canvas);
    draw_rocks(world, canvas);
    draw_ships(world, controls.boxes, canvas);
    for (const Blast& blast : world.blasts) {
      const float age = real(world.frame - blast.frame) / 30;
      canvas.glow({on_screen(blast.center), blast.size * (1 + 2 * age) * zoom_},
                  mix(white, team_colors[blast.team], 0.4F + age), (1 - age) * (1 - age));
    }
    if (!controls.paused) note_time(game.collision_ms);
    draw_overlay(game, canvas);
  }

 private:
  void aim_camera(Vec2 at, unsigned zoom) {
    constexpr std::array zooms{0.75F, screen.x / arena.x, 2.0F};
    zoom_ = zooms[zoom % zooms.size()];
    const Vec2 size = screen * (1 / zoom_);
    const Vec2 corner{std::clamp(at.x - size.x / 2, 0.0F, arena.x - size.x),
                      std::clamp(at.y - size.y / 2, 0.0F, arena.y - size.y)};
    view_ = {corner, corner + size};
  }

  Vec2 on_screen(Vec2 at) const { return (at - view_.min) * zoom_; }

  void draw_bullets(const World& world, Canvas& canvas) {
    graze::query(view_, world.shots(), visible_);
    for (const std::uint32_t i : visible_) {
      const Bullet& bullet = world.bullets[i];
      if (world.masks[i] == 0) continue;
      const Vec2 at = on_screen(bullet.at);
      if (i < missile_slots) {
        canvas.line(at - bullet.speed * (2 * zoom_), at, 1.2F * zoom_, gold, 0.7F);
        canvas.glow({at, 8 * zoom_}, gold);
      } else {
        const Color color = team_colors[world.masks[i] == enemies_of(0) ? 0 : 1];
        canvas.glow({at, 0.6F + 3.4F * zoom_}, color, std::min(real(bullet.life) / 30, 1.3F));
      }
    }
  }

  void draw_rocks(const World& world, Canvas& canvas) {
    graze::query(view_, world.rocks(), visible_);
    for (const std::uint32_t cell : visible_) {
      const Rect rock = graze::tile_rect(world.rocks(), cell);
      const Rect rect{on_screen(rock.min), on_screen(rock.max)};
      const Vec2 bevel = Vec2{6, 6} * zoom_;
      canvas.fill(rect, 0x22263F);
      canvas.fill({rect.min, rect.max - bevel}, 0x596088);
      canvas.fill({rect.min + bevel, rect.max - bevel}, 0x3A4063);
    }
  }

  void draw_ships(const World& world, bool boxes, Canvas& canvas) {
    graze::query(view_, world.outlines(), visible_);
    for (const std::uint32_t i : visible_) {
      const Ship& ship = world.ships[i];
      const Vec2 at = on_screen(ship.at);
      if (i == player) canvas.glow({at, 20 + 50 * zoom_}, gold, 0.5F);
      canvas.sprite(sprites_[team_of(i)][ship.hull], at, direction(ship.heading), zoom_,
                    real(ship.flash) / 10);
      if (ship.hull == carrier) {
        const Vec2 corner = on_screen(ship.at + Vec2{-40, 84});
        draw_bar({corner, corner + Vec2{80, 4} * zoom_}, world, i, canvas);
      }
      const graze::Proxy& proxy = ship_proxies()[ship.proxy];
      for (std::size_t box = 0; boxes && box < proxy.size(); ++box) {
        const Rect placed = graze::translated(proxy.box(box), ship.at);
        canvas.outline({on_screen(placed.min), on_screen(placed.max)}, box_color, 0.6F);
      }
    }
  }

  static void draw_bar(Rect bar, const World& world, std::uint32_t number, Canvas& canvas) {
    const Ship& ship = world.ships[number];
    canvas.fill(bar, 0x262B45);
    const float share = real(ship.health) / real(full_health[ship.hull]);
    bar.max.x = bar.min.x + (bar.max.x - bar.min.x) * share;
    canvas.fill(bar, number == player ? gold : team_colors[team_of(number)]);
  }

  void note_time(double ms) {
    double& average = average_ms_.try_emplace(graze::active_backend(), ms).first->second;
    average += (ms - average) / 20;
  }

  void draw_overlay(const Game& game, Canvas& canvas) const {
    const World& world = game.world;
    canvas.fill({{12, 12}, {348, 70 + 22 * real(average_ms_.size())}}, 0x05060F, 0.88F);
    canvas.text({24, 22}, std::to_string(bullet_count) + " bullets  " + std::to_string(ship_count) +
                              " ships");
    canvas.text({24, 44}, "collision time per frame", grey);
    float y = 66;
    for (const auto& [backend, ms] : average_ms_) {
      const Color color = backend == graze::active_backend() ? box_color : grey;
      char line[32];
      std::snprintf(line, sizeof line, "%-6s %5.2f ms", graze::backend_name(backend), ms);
      canvas.text({24, y}, line, color);
      // The whole bar is one frame at 60 Hz.
      canvas.fill(Rect::from_xywh(216, y, 120, 14), 0x262B45);
      canvas.fill(Rect::from_xywh(216, y, std::min(real(ms) * 0.06F, 1.0F) * 120, 14), color);
      y += 22;
    }

    canvas.fill({{1088, 12}, {1268, 88}}, 0x05060F, 0.88F);
    canvas.text({1100, 22}, "score " + std::to_string(world.score), gold);
    canvas.text({1100, 44}, "best  " + std::to_string(world.best_score), grey);
    draw_bar({{1100, 68}, {1256, 78}}, world, player, canvas);
    canvas.banner(698, "arrows: fly   space: fire   V: scalar/SIMD   B: boxes   Z: zoom");
  }

  std::array<std::array<Sprite, hulls>, 2> sprites_;
  Rect view_{};
  float zoom_ = 1;
  std::vector<std::uint32_t> visible_;
  std::map<graze::Backend, double> average_ms_;
};

}  // namespace

}  // namespace examples::swarm

int main(int argc, char** argv) {
  return examples::run<examples::swarm::Game>("swarm", argc, argv, examples::swarm::Painter());
}
