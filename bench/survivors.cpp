// The frame of a survivors game: 20,000 enemies, held as structs, press towards a player on tiles.

#include <array>
#include <cmath>
#include <graze/graze.hpp>
#include <vector>

#include "baselines/plain_tiles.hpp"
#include "baselines/tuned_grid.hpp"
#include "harness/contest.hpp"
#include "workloads/shape_sets.hpp"

namespace graze::bench::survivors_suite {

namespace {

constexpr int side = 192;
constexpr std::size_t count = 20'000;
constexpr float radius = 0.35F;
constexpr Vec2 player{96.3F, 95.6F};

struct Enemy {
  float x, y, step_x, step_y;
  std::array<float, 12> the_rest_of_the_game;
};

/// The last frames of two seconds of play, and room for a frame's results.
struct Horde {
  Horde() {
    kit::Random random(8);
    for (std::uint8_t& cell : cells) cell = random.one_in(100) ? 1 : 0;
    cells[95 * side + 96] = 0;
    while (enemies.size() < count) {
      const Vec2 at = point_in(random, 1, side - 1);
      if (!any(Circle{at, radius}, tiles)) enemies.push_back({at.x, at.y, 0, 0, {}});
    }
    for (int frame = 0; frame < 120; ++frame) {
      play_frame();
      for (std::size_t i = 0; i < count; ++i) advance(i);
      if (frame >= 112) film.push_back(enemies);
    }
  }

  void go_to(std::size_t frame) { enemies = film[frame % film.size()]; }

  void advance(std::size_t i) {
    Enemy& enemy = enemies[i];
    enemy.x += travel_x[i];
    enemy.y += travel_y[i];
    const Vec2 way{player.x - enemy.x, player.y - enemy.y};
    const float share =
        (sees[i] != 0 ? 0.06F : 0.03F) / std::sqrt(way.x * way.x + way.y * way.y + 1);
    enemy.step_x = way.x * share + pushes[i].x / 2;
    enemy.step_y = way.y * share + pushes[i].y / 2;
  }

  ShapeView bodies() const {
    return ShapeView::circles(column(enemies, &Enemy::x), column(enemies, &Enemy::y), radius);
  }

  void move() {
    move_and_slide_each(bodies(), column(enemies, &Enemy::step_x), column(enemies, &Enemy::step_y),
                        tiles, MoveColumns{travel_x, travel_y, flags}, {.top_down = true});
  }

  void move_with_whole_results() {
    move_and_slide_each(bodies(), column(enemies, &Enemy::step_x), column(enemies, &Enemy::step_y),
                        tiles, moves, {.top_down = true});
  }

  void play_frame() {
    visible_each(column(enemies, &Enemy::x), column(enemies, &Enemy::y), player.x, player.y, tiles,
                 sees);
    move();
    finder.separate(bodies(), pushes);
  }

  void move_by_hand() {
    for (std::size_t i = 0; i < count; ++i) {
      const Enemy& enemy = enemies[i];
      ends[i] =
          pushed_out(cells.data(), side, {enemy.x + enemy.step_x, enemy.y + enemy.step_y}, radius);
    }
  }

  void play_frame_by_hand(const specialist::Grid& grid) {
    for (std::size_t i = 0; i < count; ++i) {
      xs[i] = enemies[i].x;
      ys[i] = enemies[i].y;
      sees[i] = walks_clear(cells.data(), side, {xs[i], ys[i]}, player) ? 1 : 0;
    }
    move_by_hand();
    specialist::separate(grid, {xs.data(), ys.data(), nullptr, nullptr, radius, count},
                         pushes.data());
  }

  /// A push and a slide part at corners. So this is how far those go that meet nothing, and which
  /// of the others end in a wall.
  Answer outcome(bool by_hand) const {
    Answer answer;
    for (std::size_t i = 0; i < count; ++i) {
      const Vec2 at{enemies[i].x, enemies[i].y};
      const Vec2 travel =
          by_hand ? Vec2{ends[i].x - at.x, ends[i].y - at.y} : Vec2{travel_x[i], travel_y[i]};
      if (!sweep(Circle{at, radius}, {enemies[i].step_x, enemies[i].step_y}, tiles)) {
        answer.sum += static_cast<double>(std::abs(travel.x) + std::abs(travel.y));
      } else if (any(translated(Circle{at, 0.9F * radius}, travel), tiles)) {
        answer.include(i, 0);
      }
    }
    return answer;
  }

  std::vector<std::uint8_t> cells = std::vector<std::uint8_t>(std::size_t{side} * side);
  TileView tiles{cells, side};
  std::vector<Enemy> enemies;
  std::vector<std::vector<Enemy>> film;
  PairFinder finder;
  std::vector<std::uint8_t> sees = std::vector<std::uint8_t>(count), flags = sees;
  std::vector<MoveResult> moves{count};
  std::vector<Vec2> pushes{count}, ends{count};
  std::vector<float> xs = std::vector<float>(count), ys = xs, travel_x = xs, travel_y = xs;
};

void play_walls(Contest& contest) {
  Horde horde;
  contest.note("items", count);
  contest.before_each([&](std::size_t frame) { horde.go_to(frame); });
  contest.add(
      "plain", [&](std::size_t) { horde.move_by_hand(); }, [&] { return horde.outcome(true); });
  contest.add_graze([&](std::size_t) { horde.move(); }, [&] { return horde.outcome(false); });
  contest.add_graze([&](std::size_t) { horde.move_with_whole_results(); }, [] { return Answer{}; },
                    "whole results", "whole results");
  contest.run();
}

void play_frame(Contest& contest) {
  Horde horde;
  contest.note("items", count);
  contest.before_each([&](std::size_t frame) { horde.go_to(frame); });
  const auto seen = [&] { return exact_answer<std::uint8_t>(horde.sees); };
  contest.add_graze([&](std::size_t) { horde.play_frame(); }, seen);
  if (!specialist::runs_here()) return contest.run();
  const specialist::TunedGrid tuned(
      {side, 2.002F * radius, count},
      [&](const specialist::Grid& grid) { horde.play_frame_by_hand(grid); });
  contest.add(
      "plain", [&](std::size_t) { horde.play_frame_by_hand(tuned.grid); }, seen);
  contest.run();
}

const Suite suite([] {
  add_contest("survivors/walls/20k", play_walls);
  add_contest("survivors/frame/20k", play_frame);
});

}  // namespace

}  // namespace graze::bench::survivors_suite
