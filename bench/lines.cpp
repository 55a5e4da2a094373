// Many lines of sight or rays in one call.

#include <cmath>
#include <graze/graze.hpp>
#include <vector>

#include "baselines/plain_tiles.hpp"
#include "harness/contest.hpp"
#include "workloads/shape_sets.hpp"

namespace graze::bench::lines_suite {

namespace {

struct Points {
  std::vector<float> x, y;

  void add(Vec2 point) {
    x.push_back(point.x);
    y.push_back(point.y);
  }
};

/// 20,000 enemies anywhere on 192 x 192 tiles look at a player in the middle.
void play_sight(Contest& contest, std::size_t solid_one_in) {
  constexpr int side = 192;
  constexpr std::size_t count = 20'000;
  kit::Random random(8);
  std::vector<std::uint8_t> cells(std::size_t{side} * side);
  for (std::uint8_t& cell : cells) cell = random.one_in(solid_one_in) ? 1 : 0;
  const Vec2 player{96.3F, 95.6F};
  cells[95 * side + 96] = 0;
  const TileView tiles{cells, side};
  Points enemies;
  while (enemies.x.size() < count) {
    // The walk's rounding may take it round the wrong side of a corner.
    const Vec2 at = point_in(random, 1, side - 1);
    if (walks_clear(cells.data(), side, at, player) ==
        !raycast(at, {player.x - at.x, player.y - at.y}, tiles))
      enemies.add(at);
  }
  contest.note("items", count);

  std::vector<std::uint8_t> sees(count);
  const auto seen = [&] { return exact_answer<std::uint8_t>(sees); };
  contest.add(
      "plain",
      [&](std::size_t) {
        for (std::size_t i = 0; i < count; ++i)
          sees[i] = walks_clear(cells.data(), side, {enemies.x[i], enemies.y[i]}, player) ? 1 : 0;
      },
      seen);
  contest.add_graze(
      [&](std::size_t) { visible_each(enemies.x, enemies.y, player.x, player.y, tiles, sees); },
      seen);
  contest.run();
}

/// Rays of length 50 in the uniform scene, made `spread` times as wide, `each` from one origin.
void play_rays(Contest& contest, float spread, std::size_t each) {
  constexpr std::size_t n = 100'000;
  constexpr std::size_t count = 16'384;
  const float side = spread * std::sqrt(2.0F * n);
  kit::Random random(5);
  Index index;
  index.build(scatter<RectSet>(random, n, {0.5F, 1.5F}, 0, side).buffer);
  Points origins;
  Points deltas;
  while (origins.x.size() < count) {
    const Vec2 origin = point_in(random, 0, side);
    if (each > 1 && any(Rect{origin, origin}, index)) continue;
    const float turn = random.uniform(0, 1);
    for (std::size_t i = 0; i < each; ++i) {
      const float angle = 6.2831853F * (turn + static_cast<float>(i) / static_cast<float>(each));
      origins.add(origin);
      deltas.add({50 * std::cos(angle), 50 * std::sin(angle)});
    }
  }
  contest.note("items", count);

  std::vector<std::optional<Hit>> hits(count);
  const auto found = [&] {
    Answer answer;
    for (std::size_t i = 0; i < count; ++i) answer.include(i, hits[i].value_or(Hit{}).index);
    return answer;
  };
  contest.add_graze(
      [&](std::size_t) { raycast_each(origins.x, origins.y, deltas.x, deltas.y, index, hits); },
      found);
  contest.add_graze(
      [&](std::size_t) {
        for (std::size_t i = 0; i < count; ++i)
          hits[i] = raycast({origins.x[i], origins.y[i]}, {deltas.x[i], deltas.y[i]}, index);
      },
      found, "one by one");
  contest.run();
}

const Suite suite([] {
  add_contest("sight/sparse/20k", [](Contest& contest) { play_sight(contest, 100); });
  add_contest("sight/dense/20k", [](Contest& contest) { play_sight(contest, 10); });
  for (const float spread : {1.0F, 5.0F}) {
    const std::string scene = spread == 1 ? "uniform/100k" : "sparse/100k";
    add_contest("raycast_each/random_" + scene,
                [=](Contest& contest) { play_rays(contest, spread, 1); });
    add_contest("raycast_each/fans_" + scene,
                [=](Contest& contest) { play_rays(contest, spread, 1024); });
  }
});

}  // namespace

}  // namespace graze::bench::lines_suite
