// Levels as their authors saved them.

#include "kit/random.hpp"
#include "level_support.hpp"

namespace graze::test {
namespace {

struct RealLevel {
  const char* name;
  LevelOptions options{};
  /// For a platform level: the height of a character in it.
  float hero = 0;
};

std::vector<RealLevel> real_levels() {
  const LevelOptions finite{{"layer=Tile Layer 1", "layer=Collisions"}};
  const LevelOptions melon{{"layer=collision"}, {"class=platform"}};
  const LevelOptions group{{"layer=Object group"}};
  const LevelOptions walls{{"value=walls"}};
  return {{"sandbox.tmx", {{"property=bodyType:static"}, {"property=floating"}}, 150},
          {"demo.tmx", {}, 160},
          {"finite.tmx", finite},
          {"group_layers.tmx", finite},
          {"infinite.tmx", {{"layer=Collisions"}}},
          {"finite_diamond.tmx"},
          {"infinite_pointy_top_odd.tmx"},
          {"platform.tmx", {{"layer=Objects"}}, 90},
          {"tiled_base64_zstandard.tmx", group},
          {"tiled_base64_gzip.tmx", group},
          {"tiled_base64_zlib_infinite.tmx", group},
          {"example.tmx"},
          {"tiled_object_capsule.tmx", {{"layer=Object Layer 1"}}},
          {"map1.tmx", melon, 88},
          {"map2.json", melon, 88},
          {"ultimate_test_v1.5.tmj", {{"layer=Main Layer"}}, 22},
          {"Typical_2D_platformer_example.ldtk", {{"value=dirt", "value=stone"}}, 22},
          {"Typical_TopDown_example.ldtk", walls},
          {"WorldMap_GridVania_layout.ldtk", walls, 22},
          {"SeparateLevelFiles.ldtk", walls}};
}

std::string path_of_level(const char* name) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(shared_data("editors"))) {
    if (entry.path().filename() == name) return entry.path().string();
  }
  return name;
}

/// Runs, jumps and drops at random, and starts anew now and then or once it has fallen out.
template <class Shape>
void walk(const Level& level, const Shape& shape, float unit) {
  const std::vector<Rect> boxes = boxes_in(level);
  float bottom = boxes[0].max.y;
  for (const Rect& box : boxes) bottom = std::max(box.max.y, bottom);
  kit::Random random(1);
  Shape body = shape;
  Vec2 speed{0, 0};
  int on_floor = 0;
  for (int frame = 0; frame < 100000; ++frame) {
    for (bool is_placed = frame % 1000 != 0 && bounds(body).min.y < bottom; !is_placed;) {
      const Rect& below = boxes[random.below(boxes.size())];
      body = translated(shape, {random.uniform(below.min.x, below.max.x),
                                below.min.y - random.uniform(0, 60) * unit});
      is_placed = !any(body, level);
    }
    if (random.one_in(40)) speed.x = random.uniform(-6, 6) * unit;
    speed.y = std::min(speed.y + 0.7F * unit, 18 * unit);
    const MoveOptions options{.up = Up::negative_y,
                              .step_height = 4 * unit,
                              .snap_distance = 8 * unit,
                              .drop_through = random.one_in(200)};
    const MoveResult move = move_and_slide(body, speed, level, options);
    const float most =
        1.6F * std::abs(speed.x) + std::abs(speed.y) + options.step_height + options.snap_distance;
    body = translated(body, move.travel);
    if (move.crushed || any(body, level, Level::solid) ||
        std::hypot(move.travel.x, move.travel.y) > most)
      FAIL("frame ", frame, " at ", bounds(body).min.x, " ", bounds(body).min.y, ", crushed ",
           move.crushed);
    on_floor += move.on_floor ? 1 : 0;
    if (move.on_floor || move.on_ceiling)
      speed.y = move.on_floor && random.one_in(30) ? -13 * unit : 0;
  }
  CHECK(on_floor > 10000);
}

TEST_CASE("each real level loads and survives saving, and a bot walks those with platforms" *
          doctest::test_suite("data") * doctest::skip(!has_shared_data())) {
  for (const RealLevel& real : real_levels()) {
    INFO(std::string(real.name));
    const auto& [name, options, hero] = real;
    const Level level = read_level(path_of_level(name), options);
    const Sandbox sandbox;
    std::vector<std::string> arguments{"level", path_of_level(name), "-o", "out.json"};
    for (const std::string& selector : options.solid)
      arguments.insert(arguments.end(), {"--solid", selector});
    for (const std::string& selector : options.one_way)
      arguments.insert(arguments.end(), {"--one-way", selector});
    REQUIRE(sandbox.graze(arguments).status == 0);
    CHECK(boxes_in(read_level(sandbox.path("out.json"))) == boxes_in(level));
    if (hero == 0) continue;
    walk(level, Rect{{-hero / 4, -hero}, {hero / 4, 0}}, hero / 40);
    walk(level, Capsule{{0, -hero * 0.75F}, {0, -hero / 4}, hero / 4}, hero / 40);
  }
}

}  // namespace
}  // namespace graze::test
