// Bodies that walk on tiles of 16, with y pointing down.

#include <array>
#include <graze/graze.hpp>
#include <vector>

#include "harness/contest.hpp"
#include "kit/random.hpp"

namespace graze::bench::walkers_suite {

namespace {

constexpr std::size_t columns = 256;
constexpr std::size_t rows = 12;
constexpr std::size_t count = 500;
constexpr MoveOptions walking{.up = Up::negative_y, .step_height = 2, .snap_distance = 4};

/// Hills that are all slope, four tiles up and four down, or else level ground.
struct Ground {
  explicit Ground(bool hilly) {
    for (std::size_t x = 0; x < columns; ++x) {
      const bool rises = x % 8 < 4;
      const std::size_t top = !hilly ? 8 : rises ? 7 - x % 4 : 4 + x % 4;
      for (std::size_t y = top; y < rows; ++y) cells[y * columns + x] = 1;
      if (hilly) cells[top * columns + x] = rises ? 2 : 3;
    }
  }

  std::vector<std::uint8_t> cells = std::vector<std::uint8_t>(columns * rows);
  std::array<Outline, 4> outlines{{{},
                                   {},
                                   Outline::polygon({{0, 16}, {16, 0}, {16, 16}}),
                                   Outline::polygon({{0, 0}, {16, 16}, {0, 16}})}};
  TileView tiles{cells, columns, {16, 16}};
  TileMap map{tiles, outlines};
};

constexpr Rect box{{-6, -24}, {6, 0}};
constexpr Capsule capsule{{0, -18}, {0, -6}, 6};

/// Bodies that stand at random places, and their next moves.
template <class Shape>
struct Walkers {
  Walkers(const Shape& shape, const Ground& ground) {
    kit::Random random(4);
    while (bodies.size() < count) {
      const Shape high = translated(shape, {random.uniform(32, 16 * columns - 32), 0});
      bodies.push_back(
          translated(high, move_and_slide(high, {0, 200}, ground.map, walking).travel));
      steps.push_back(random.one_in(2) ? 2 : -2);
    }
  }

  std::vector<Shape> bodies;
  std::vector<float> steps;
};

template <class Shape>
void play_slopes(Contest& contest, const Shape& shape) {
  const Ground hills(true);
  const Ground flat(false);
  const Walkers climbers(shape, hills);
  const Walkers strollers(box, flat);
  bool stands = false;
  const auto standing = [&] { return Answer{stands ? 1U : 0U}; };
  contest.add_graze(
      [&](std::size_t call) {
        const std::size_t i = call % count;
        stands = move_and_slide(climbers.bodies[i], {climbers.steps[i], 0.5F}, hills.map, walking)
                     .on_floor;
      },
      standing);
  contest.add_graze(
      [&](std::size_t call) {
        const std::size_t i = call % count;
        stands = slide(strollers.bodies[i].min, {12, 24}, {strollers.steps[i], 0.5F},
                       {{flat.tiles}}, {.up = Up::negative_y})
                     .on_floor;
      },
      standing, "slide");
  contest.run();
}

void play_platforms(Contest& contest) {
  const Ground hills(true);
  const Walkers walkers(capsule, hills);
  kit::Random random(5);
  std::vector<Rect> platforms;
  std::vector<float> moved;
  while (platforms.size() < count) {
    platforms.push_back(
        Rect::from_xywh(random.uniform(0, 16 * columns), random.uniform(-2000, -100), 48, 8));
    moved.push_back(random.uniform(-2, 2));
  }
  contest.note("items", count);
  std::vector<MoveResult> moves(count);
  const auto travels = [&] {
    Answer answer;
    for (const MoveResult& move : moves) answer.sum += static_cast<double>(std::abs(move.travel.y));
    return answer;
  };
  contest.add_graze(
      [&](std::size_t) {
        move_and_slide_each(walkers.bodies, walkers.steps, 0.5F,
                            {{hills.map}, {.shapes = platforms, .moved_x = moved}}, moves, walking);
      },
      travels);
  contest.add_graze(
      [&](std::size_t) {
        move_and_slide_each(walkers.bodies, walkers.steps, 0.5F, hills.map, moves, walking);
      },
      travels, "alone");
  contest.run();
}

const Suite suite([] {
  add_contest("walkers/slopes_box/1", [](Contest& contest) { play_slopes(contest, box); });
  add_contest("walkers/slopes_capsule/1", [](Contest& contest) { play_slopes(contest, capsule); });
  add_contest("walkers/platforms/500", play_platforms);
});

}  // namespace

}  // namespace graze::bench::walkers_suite
