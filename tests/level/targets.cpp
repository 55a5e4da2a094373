// A level as targets, held to a loop over its shapes, and to the one map that it was cut from.

#include "kit/allocations.hpp"
#include "level/rooms.hpp"

namespace graze::test {
namespace {

/// Maps that overlap, tiles with several shapes, and objects of each kind, of which some are solid.
Level jumbled_level(Generator& generator) {
  Random& random = generator.random;
  const auto layers = [&] { return static_cast<std::uint32_t>(random.below(4)); };
  LevelParts parts;
  parts.outlines = {Outline::polygon({{0, 0}, {2, 0}, {0, 1}}), Outline(circle(3, -2, 1)),
                    Outline()};
  LevelParts::Tileset& tileset = parts.tilesets.emplace_back(5);
  for (std::size_t value = 1; value < tileset.size(); ++value) {
    for (std::size_t left = random.below(3); left > 0; --left)
      tileset[value].push_back(
          {random.one_in(2) ? no_index : static_cast<std::uint32_t>(random.below(3)), {layers()}});
  }
  for (std::size_t left = random.below(random.one_in(2) ? 3 : 24); left > 0; --left) {
    LevelParts::Map map{{},
                        1 + random.below(6),
                        {2, random.one_in(3) ? -1.0F : 1.5F},
                        {random.uniform(-12, 8), static_cast<float>(random.between(-9, 9))}};
    map.cells.resize(map.columns * random.below(5));
    for (std::uint32_t& cell : map.cells) cell = static_cast<std::uint32_t>(random.below(5));
    parts.maps.push_back(map);
  }
  for (std::size_t left = random.one_in(2) ? 0 : random.below(8); left > 0; --left) {
    parts.add(generator.rect(), layers());
    parts.add(generator.circle(), layers());
    parts.add(generator.capsule(), layers());
    parts.add(generator.outline().at(generator.point(), Rotation::from_angle(1)), layers());
  }
  return Level(std::move(parts));
}

TEST_CASE("a level answers as a loop over its shapes does, also after its tiles change") {
  for_seeds(1500, [&](Generator& generator) {
    Random& random = generator.random;
    Level level = jumbled_level(generator);
    for (int round = 0; round < 4; ++round) {
      const std::size_t changed = random.below(level.size() + 1);
      if (changed < level.size() && level.source(changed).is_tile)
        level.set_tile(changed, static_cast<std::uint32_t>(random.below(5)));
      const std::array<ShapeRef, 3> probes{generator.rect(), generator.circle(),
                                           generator.capsule()};
      const ShapeRef probe = probes[random.below(3)];
      const Vec2 point = generator.point();
      const Vec2 delta = generator.point();
      const std::uint32_t mask = random.one_in(2) ? all_layers : 1;
      const std::size_t skipped = random.below(level.size() + 1);
      const Filter filter = Filter::skipping(skipped, mask);

      std::vector<std::uint32_t> overlapped;
      std::vector<std::pair<float, std::uint32_t>> swept, cast, near;
      for (std::uint32_t i = 0; i < level.size(); ++i) {
        if ((level.source(i).layers & mask) == 0 || i == skipped) continue;
        if (overlaps(probe, level[i])) overlapped.push_back(i);
        if (const auto hit = sweep(probe, delta, level[i])) swept.emplace_back(hit->t, i);
        if (const auto hit = raycast(point, delta, level[i])) cast.emplace_back(hit->t, i);
        if (distance(level[i], point) < inf) near.emplace_back(distance(level[i], point), i);
      }
      std::vector<std::uint32_t> hits;
      query(probe, level, hits, filter);
      REQUIRE(hits == overlapped);
      REQUIRE(first(probe, level, filter) ==
              (hits.empty() ? std::nullopt : std::optional(hits[0])));
      REQUIRE(any(probe, level, filter) == !hits.empty());

      std::vector<Hit> all;
      const auto require_hits = [&](auto wanted, const std::optional<Hit>& earliest) {
        decltype(wanted) found;
        for (const Hit& hit : all) found.emplace_back(hit.t, hit.index);
        std::sort(found.begin(), found.end());
        std::sort(wanted.begin(), wanted.end());
        REQUIRE(found == wanted);
        // A seam may stop it sooner.
        if (!wanted.empty()) REQUIRE((earliest && earliest->t <= wanted[0].first));
      };
      sweep_all(probe, delta, level, all, filter);
      require_hits(swept, sweep(probe, delta, level, filter));
      raycast_all(point, delta, level, all, filter);
      require_hits(cast, raycast(point, delta, level, filter));

      std::vector<Neighbor> found;
      k_nearest(point, level, 3, found, FLT_MAX, filter);
      std::sort(near.begin(), near.end());
      REQUIRE(found.size() == std::min<std::size_t>(near.size(), 3));
      for (std::size_t i = 0; i < found.size(); ++i)
        REQUIRE(std::pair(found[i].distance, found[i].index) == near[i]);
    }
  });
}

TEST_CASE("no ray, line of sight or move shows where a world was cut into rooms") {
  for_seeds(300, [&](Generator& generator) {
    Random& random = generator.random;
    const Rooms world(random, 1 + random.below(4), 1 + random.below(3), 2 + random.below(4),
                      random.one_in(2));
    const TileMap map = world.map();
    const Solids groups[] = {{map, Level::solid}, {map, Level::one_way, true}};
    const MoveOptions options{
        .up = Up::negative_y, .step_height = 2, .drop_through = random.one_in(4)};
    std::vector<Circle> bodies;
    std::vector<Vec2> ends;
    for (int i = 0; i < 30; ++i) {
      const Vec2 from = world.point(random);
      const Vec2 to = ends.emplace_back(world.point(random));
      const Vec2 delta{to.x - from.x, to.y - from.y};
      bodies.push_back({from, 4});
      INFO(show(Shape(bodies.back())), " to ", to.x, " ", to.y);
      REQUIRE(visible(from, to, world.level) == visible(from, to, map));
      const std::optional<Hit> hit = raycast(from, delta, world.level, Level::solid);
      const std::optional<Hit> wanted = raycast(from, delta, map, Level::solid);
      REQUIRE(hit.has_value() == wanted.has_value());
      if (hit) REQUIRE(hit->t == wanted->t);
      if (hit && !hit->started_inside) REQUIRE(hit->normal == wanted->normal);

      if (any(bodies.back(), map, Level::solid)) continue;
      const MoveResult move = move_and_slide(bodies.back(), delta, world.level, options);
      const MoveResult whole = move_and_slide(bodies.back(), delta, groups, options);
      REQUIRE(std::abs(move.travel.x - whole.travel.x) + std::abs(move.travel.y - whole.travel.y) <
              0.01F);
      REQUIRE(move.on_floor == whole.on_floor);
    }

    std::vector<std::uint8_t> sees(bodies.size());
    visible_each(column(bodies, &Circle::center, &Vec2::x),
                 column(bodies, &Circle::center, &Vec2::y), column(ends, &Vec2::x),
                 column(ends, &Vec2::y), world.level, sees);
    std::vector<MoveResult> moves(bodies.size());
    move_and_slide_each(bodies, 3, 5, world.level, moves, options);
    for (std::size_t i = 0; i < bodies.size(); ++i) {
      REQUIRE((sees[i] != 0) == visible(bodies[i].center, ends[i], map));
      REQUIRE(moves[i] == move_and_slide(bodies[i], {3, 5}, world.level, options));
    }
  });
}

TEST_CASE("sight does not leak between a map and an object, and a one-way object is one-way") {
  const std::vector<std::uint8_t> cells{1};
  LevelParts parts;
  parts.add(TileMap({cells, 1, {16, 16}}));
  parts.add(xywh(16, 0, 16, 16));
  parts.add(Capsule{{40, 8}, {80, 8}, 0}, Level::one_way);
  const Level level(parts);
  CHECK(!visible({16, -5}, {16, 30}, level));
  CHECK(!visible({60, 0}, {60, 30}, level));
  CHECK(visible({60, 0}, {60, 30}, level, Level::solid));

  const MoveOptions options{.up = Up::negative_y};
  const MoveResult landing = move_and_slide(circle(60, 0, 2), {0, 20}, level, options);
  CHECK((landing.on_floor && landing.travel.y == 6 && landing.floor_group == 0 &&
         landing.floor_index == 1));
  CHECK(move_and_slide(circle(60, 20, 2), {0, -20}, level, options).travel.y == -20);
  CHECK(slide({60, 0}, {2, 2}, {0, 20}, level, {Up::negative_y, true}).position.y == 20);
}

TEST_CASE("searching a level allocates nothing, and nor does changing a tile to a known value") {
  Random random(1);
  Rooms world(random, 5, 5, 8, true);
  const Allocated used = allocated_by([&] {
    for (std::uint32_t i = 0; i < 200; ++i) {
      const Vec2 at = world.point(random);
      (void)move_and_slide(Circle{at, 4}, {9, 9}, world.level);
      (void)raycast(at, {300, 40}, world.level);
      (void)world.level.source(i);
      world.level.set_tile(i, world.level.source(i + 1 - i % 2 * 2).tile);
    }
  });
  CHECK(used.calls == 0);
}

}  // namespace
}  // namespace graze::test
