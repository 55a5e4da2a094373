// Moves and rays in a level of one room or of 500, beside the same tiles as one `TileMap`; and the
// loading of a Tiled map.

#include <array>
#include <graze/graze.hpp>
#include <graze/level_file.hpp>
#include <string>
#include <vector>

#include "harness/contest.hpp"
#include "kit/random.hpp"

namespace graze::bench::levels_suite {

namespace {

constexpr std::size_t room_columns = 40;
constexpr std::size_t room_rows = 24;
constexpr std::size_t count = 1024;
constexpr MoveOptions walking{.up = Up::negative_y, .step_height = 2, .snap_distance = 4};

/// Tiles of 16. Every sixth row is a floor with gaps, and with ramps on it.
struct World {
  World(std::size_t across, std::size_t down)
      : columns(across * room_columns), cells(columns * down * room_rows) {
    kit::Random random(1);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::size_t row = i / columns % 6;
      cells[i] = row == 5 && !random.one_in(8) ? 1 : row == 4 && random.one_in(8) ? 2 : 0;
    }
    LevelParts parts{.outlines = {outlines[2]}, .tilesets = {{{}, {{}}, {{0}}}}};
    for (std::size_t room = 0; room < across * down; ++room) {
      const std::size_t left = room % across * room_columns;
      const std::size_t top = room / across * room_rows;
      LevelParts::Map map{{},
                          room_columns,
                          {16, 16},
                          {static_cast<float>(left * 16), static_cast<float>(top * 16)}};
      for (std::size_t i = 0; i < room_columns * room_rows; ++i)
        map.cells.push_back(cells[(top + i / room_columns) * columns + left + i % room_columns]);
      parts.maps.push_back(std::move(map));
    }
    level = Level(std::move(parts));
  }

  TileMap map() const { return {{cells, columns, {16, 16}}, outlines}; }
  Vec2 point(kit::Random& random) const {
    const std::size_t rows = cells.size() / columns;
    const float x = random.uniform(0, static_cast<float>(columns * 16));
    return {x, random.uniform(0, static_cast<float>(rows * 16))};
  }

  std::size_t columns;
  std::vector<std::uint32_t> cells;
  std::array<Outline, 3> outlines{{{}, {}, Outline::polygon({{0, 16}, {16, 0}, {16, 16}})}};
  Level level;
};

/// `measure(targets, i)` gives a number, which must be the same in both.
template <class Measure>
void play_both(Contest& contest, const World& world, Measure measure) {
  const TileMap map = world.map();
  double sum = 0;
  const auto step_in = [&](const auto& targets) {
    return [&](std::size_t /*call*/) {
      sum = 0;
      for (std::size_t i = 0; i < count; ++i) sum += double{measure(targets, i)};
    };
  };
  const auto total = [&] {
    Answer answer;
    answer.sum = sum;
    return answer;
  };
  contest.note("items", count);
  contest.add_graze(step_in(world.level), total);
  contest.add_graze(step_in(map), total, "one map");
  contest.run();
}

void play_moves(Contest& contest, const World& world) {
  kit::Random random(2);
  std::vector<Capsule> bodies;
  while (bodies.size() < count) {
    const Capsule high = translated(Capsule{{0, -18}, {0, -6}, 6}, world.point(random));
    if (!any(high, world.level))
      bodies.push_back(
          translated(high, move_and_slide(high, {0, 200}, world.level, walking).travel));
  }
  play_both(contest, world, [&](const TargetsRef& targets, std::size_t i) {
    return std::abs(
        move_and_slide(bodies[i], {i % 2 == 0 ? 2.0F : -2.0F, 0.5F}, targets, walking).travel.x);
  });
}

void play_rays(Contest& contest, const World& world) {
  kit::Random random(3);
  std::vector<std::array<Vec2, 2>> rays;
  while (rays.size() < count) {
    const Rotation turn = Rotation::from_angle(random.uniform(0, 6.2832F));
    rays.push_back({world.point(random), {turn.cos * 400, turn.sin * 400}});
  }
  play_both(contest, world, [&](const TargetsRef& targets, std::size_t i) {
    const std::optional<Hit> hit = raycast(rays[i][0], rays[i][1], targets);
    return hit ? hit->t : 1;
  });
}

void play_load(Contest& contest, std::size_t side) {
  const std::string size =
      "width='" + std::to_string(side) + "' height='" + std::to_string(side) + "'";
  std::string text =
      "<map tilewidth='16' tileheight='16' " + size +
      "><tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='256'/><layer name='a' " +
      size + "><data encoding='csv'>";
  kit::Random random(4);
  for (std::size_t i = 0; i < side * side; ++i)
    text.append(i == 0 ? "" : ",").append(std::to_string(random.one_in(2) ? 0 : random.below(257)));
  text += "</data></layer></map>";
  std::size_t cells = 0;
  contest.note("items", static_cast<double>(side * side));
  contest.add_graze(
      [&](std::size_t /*call*/) {
        cells = read_level("map", {{"layer=a"}}, [&](const auto& /*path*/) { return text; }).size();
      },
      [&] { return Answer{cells}; });
  contest.run();
}

const Suite suite([] {
  add_contest("levels/moves/1", [](Contest& contest) { play_moves(contest, World(1, 1)); });
  add_contest("levels/moves/500", [](Contest& contest) { play_moves(contest, World(25, 20)); });
  add_contest("levels/rays/1", [](Contest& contest) { play_rays(contest, World(1, 1)); });
  add_contest("levels/rays/500", [](Contest& contest) { play_rays(contest, World(25, 20)); });
  add_contest("levels/load/100k", [](Contest& contest) { play_load(contest, 316); });
  add_contest("levels/load/1M", [](Contest& contest) { play_load(contest, 1000); });
});

}  // namespace

}  // namespace graze::bench::levels_suite
