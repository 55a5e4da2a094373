#include "game.hpp"

#include <chrono>
#include <graze/batch.hpp>
#include <limits>

namespace graze::demo {
namespace {

constexpr Rect world{{0, 0}, {1600, 1000}};
constexpr Rect sky{{40, 300}, {1560, 760}};
constexpr std::size_t bullet_count = 8000;
constexpr std::size_t ship_count = 48;
constexpr int turret_count = 4;
constexpr int brick_columns = 80;
constexpr int brick_rows = 20;
constexpr int new_brick_health = 12;

enum JobIndex { ships_bullets, bricks_bullets, ships_ships };

std::array<Proxy, 2> ship_outlines() {
  const Proxy fighter{{{-3, -22}, {3, -12}}, {{-7, -12}, {7, 14}},   {{-20, 2}, {-7, 10}},
                      {{7, 2}, {20, 10}},    {{-24, -8}, {-20, 16}}, {{20, -8}, {24, 16}}};
  return {fighter, fighter.flipped_y().scaled(1.4F)};
}

template <class Find>
void run_job(Game::Job& job, Find find) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  find(job.hits);
  job.seconds += std::chrono::duration<double>(Clock::now() - start).count();
  job.hit_count += job.hits.size();
  for (const Pair hit : job.hits) job.hit_hash = (job.hit_hash * 31 + hit.a) * 31 + hit.b;
}

}  // namespace

Game::Game() : bullet_speeds_(bullet_count) {
  for (int row = 0; row < brick_rows; ++row) {
    for (int column = 0; column < brick_columns; ++column) {
      scene_.rects.push_back(Rect::from_xywh(20 * static_cast<float>(column),
                                             40 + 10 * static_cast<float>(row), 20, 10));
    }
  }
  brick_health_.assign(scene_.rects.size(), new_brick_health);

  scene_.placed = ProxyBuffer(ship_outlines());
  scene_.proxy_names = {"fighter", "bomber"};
  for (std::size_t i = 0; i < ship_count; ++i) {
    const Vec2 at{random_.uniform(sky.min.x, sky.max.x), random_.uniform(sky.min.y, sky.max.y)};
    scene_.placed.push_back(i % 3 == 0 ? 1 : 0, at);
    ship_speeds_.push_back({random_.uniform(-2, 2), random_.uniform(-1, 1)});
  }

  for (std::size_t i = 0; i < bullet_count; ++i) {
    scene_.circles.push_back({});
    fire(i, random_.between(0, 120));
  }
}

void Game::fire(std::size_t bullet, int age) {
  const auto turret = static_cast<float>(random_.below(turret_count));
  const Vec2 speed{random_.uniform(-4, 4), random_.uniform(-6, -5)};
  const Circle at_turret{{world.max.x * (turret + 0.5F) / turret_count, world.max.y - 1}, 2};
  const auto elapsed = static_cast<float>(age);
  scene_.circles.set(bullet, translated(at_turret, {speed.x * elapsed, speed.y * elapsed}));
  bullet_speeds_[bullet] = speed;
}

void Game::react() {
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  for (const Pair hit : jobs_[ships_bullets].hits) fire(hit.b, 0);
  for (const Pair hit : jobs_[bricks_bullets].hits) {
    // An invalid shape overlaps nothing, so a broken brick can keep its slot.
    if (--brick_health_[hit.a] == 0) scene_.rects.set(hit.a, {{nan, nan}, {nan, nan}});
    fire(hit.b, 0);
  }
}

void Game::move() {
  for (std::size_t i = 0; i < bullet_count; ++i) {
    scene_.circles.set(i, translated(scene_.circles[i], bullet_speeds_[i]));
    if (!contains(world, scene_.circles[i].center)) fire(i, 0);
  }
  const ProxyBuffer::Columns ships = scene_.placed.columns();
  for (std::size_t i = 0; i < ship_count; ++i) {
    Vec2& speed = ship_speeds_[i];
    ships.x[i] += speed.x;
    ships.y[i] += speed.y;
    if (ships.x[i] < sky.min.x || ships.x[i] > sky.max.x) speed.x = -speed.x;
    if (ships.y[i] < sky.min.y || ships.y[i] > sky.max.y) speed.y = -speed.y;
  }
}

void Game::collide() {
  run_job(jobs_[ships_bullets], [this](std::vector<Pair>& hits) {
    hits.clear();
    for (std::uint32_t ship = 0; ship < ship_count; ++ship) {
      query(scene_.placed[ship], scene_.circles, indices_);
      for (const std::uint32_t bullet : indices_) hits.push_back({ship, bullet});
    }
  });
  run_job(jobs_[bricks_bullets],
          [this](std::vector<Pair>& hits) { finder_.find(scene_.rects, scene_.circles, hits); });
  run_job(jobs_[ships_ships],
          [this](std::vector<Pair>& hits) { finder_.find(scene_.placed, hits); });
}

void Game::play_frame() {
  react();
  move();
  collide();
}

}  // namespace graze::demo
