#include <cmath>

#include "kit/harness.hpp"
#include "kit/oracle.hpp"

namespace graze::test {
namespace {

Rect box_at(Vec2 position, Vec2 size) { return xywh(position.x, position.y, size.x, size.y); }

/// Whether the box overlaps a solid, other than by rounding in a gap of its own size.
bool sunk(const Rect& box, const TargetsRef& solids) {
  if (!any(box, solids)) return false;
  const float side = std::max(box.max.x - box.min.x, box.max.y - box.min.y);
  const float skins = 0x1p-21F * (std::max(std::abs(box.min.x), std::abs(box.min.y)) + 16 * side);
  const auto is_wedged = [&](float x, float y) {
    const Rect trimmed{box.min, {box.max.x - x, box.max.y - y}};
    const Rect before{{box.min.x - x, box.min.y - y}, trimmed.max};
    return !any(trimmed, solids) && any(before, solids);
  };
  return !is_wedged(skins, 0) && !is_wedged(0, skins) && !is_wedged(skins, skins);
}

float jittered(Random& random, float value) {
  const float towards = random.one_in(2) ? inf : -inf;
  for (std::size_t ulps = random.below(3); ulps > 0; --ulps) value = std::nextafter(value, towards);
  return value;
}

/// A walled room of tiles, a quarter of them solid, whose edges differ by rounding.
struct Level {
  static constexpr std::size_t side = 12;
  float tile;
  Vec2 origin;
  std::vector<std::uint8_t> cells;
  RectBuffer rough;

  explicit Level(Random& random)
      : tile(std::array{1.0F, 0.1F, 16.0F, 0.7F}[random.below(4)]),
        origin{tile * std::array{0.0F, -6.0F, 1000.3F}[random.below(3)],
               tile * std::array{0.0F, -6.0F, -3000.0F}[random.below(3)]} {
    for (std::size_t i = 0; i < side * side; ++i) {
      const std::size_t x = i % side;
      const std::size_t y = i / side;
      const bool wall = x == 0 || y == 0 || x == side - 1 || y == side - 1;
      cells.push_back(wall || (random.one_in(4) && (x > 3 || y > 3)) ? 1 : 0);
      const Vec2 min{origin.x + static_cast<float>(x) * tile,
                     origin.y + static_cast<float>(y) * tile};
      if (cells.back() != 0)
        rough.push_back({min, {jittered(random, min.x + tile), jittered(random, min.y + tile)}});
    }
  }

  TileView tiles() const { return {cells, side, {tile, tile}, origin}; }
  Vec2 start() const { return {origin.x + 1.25F * tile, origin.y + 1.25F * tile}; }
  Rect room() const { return xywh(origin.x, origin.y, side * tile, side * tile); }

  Vec2 body_size(Random& random) const {
    const std::array shares{1.0F, 0.8F, 0.3F, 2.0F};
    return {tile * shares[random.below(4)], tile * shares[random.below(4)]};
  }

  Vec2 step(Random& random) const {
    const auto one = [&] {
      return random.one_in(5)
                 ? 0
                 : tile * std::array{1e-6F, 0.2F, 1.0F, 30.0F}[random.below(4)] *
                       (random.one_in(3) ? 1.0F : 0.77F) * (random.one_in(2) ? 1.0F : -1.0F);
    };
    return {one(), one()};
  }
};

TEST_CASE("a million random steps never end inside a solid or outside the room") {
  for_seeds(1000, [](Generator& generator) {
    Random& random = generator.random;
    const Level level(random);
    const TargetsRef solids =
        random.one_in(2) ? TargetsRef(level.tiles()) : TargetsRef(level.rough);
    const Vec2 size = level.body_size(random);
    Vec2 position = level.start();
    for (int count = 0; count < 1000; ++count) {
      const Vec2 step = level.step(random);
      const SlideResult result = slide(position, size, step, solids);
      const Rect box = box_at(result.position, size);
      if (result.crushed || sunk(box, solids) || !overlaps(box, level.room())) {
        FAIL("from ", show(position), " size ", show(size), " by ", show(step), " to ", show(box));
      }
      position = result.position;
    }
    CHECK(position != level.start());
  });
}

/// Whether a solid holds the box all along its slide. A box that slides off the end of a surface
/// takes up its move again, and the oracle's does not.
bool stays_held(const RectBuffer& solids, Vec2 from, Vec2 size, Vec2 step,
                const oracle::SlideEnd& expected) {
  const Vec2 end{static_cast<float>(expected.position.x), static_cast<float>(expected.position.y)};
  const auto slack = static_cast<float>(4 * expected.tolerance);
  const auto is_held = [&](float Vec2::*axis, float Vec2::*along) {
    if (std::abs(end.*axis - from.*axis - step.*axis) <= slack / 4) return true;
    const float stopped = from.*along + step.*along * (end.*axis - from.*axis) / step.*axis;
    const float slide = (end.*along - stopped) * step.*along > 0 ? end.*along - stopped : 0;
    constexpr int samples = 100;
    for (int i = 0; i < samples; ++i) {
      Vec2 further{end.x + slack, end.y + slack};
      further.*axis += std::copysign(2 * slack, step.*axis);
      further.*along -= slide * static_cast<float>(i) / samples;
      if (!any(box_at(further, {size.x - 2 * slack, size.y - 2 * slack}), solids)) return false;
    }
    return true;
  };
  return is_held(&Vec2::x, &Vec2::y) && is_held(&Vec2::y, &Vec2::x);
}

TEST_CASE("a slide goes straight to what it meets, and then along it for the rest of the move") {
  std::array<std::size_t, 3> by_stops{};
  std::size_t total = 0;
  for_seeds(100, [&](Generator& generator) {
    Random& random = generator.random;
    const Level level(random);
    oracle::Parts solids;
    for (std::size_t i = 0; i < level.rough.size(); ++i) {
      solids.push_back(oracle::parts_of(level.rough[i]).at(0));
    }
    const std::array shares{0.3F, 0.8F, 1.0F, 1.7F};
    const Vec2 size{level.tile * shares[random.below(4)], level.tile * shares[random.below(4)]};
    Vec2 position = level.start();
    for (int count = 0; count < 60; ++count, ++total) {
      const float most = 3 * level.tile;
      const Vec2 step = random.one_in(3)
                            ? level.step(random)
                            : Vec2{random.uniform(-most, most), random.uniform(-most, most)};
      const Vec2 end = slide(position, size, step, level.rough).position;
      const auto expected = oracle::slide_end(position, size, step, solids);
      if (expected && stays_held(level.rough, position, size, step, *expected)) {
        INFO("from ", show(position), " size ", show(size), " by ", show(step), " to ", show(end));
        REQUIRE(oracle::length(oracle::exact(end) - expected->position) <= expected->tolerance);
        ++by_stops.at(expected->stops.size());
      }
      position = end;
    }
  });
  CHECK(by_stops[0] + by_stops[1] + by_stops[2] > total * 7 / 10);
  for (const std::size_t judged : by_stops) CHECK(judged > total / 50);
}

// At the floor, the shortest way out of each corner leads into the other.
TEST_CASE("a box of a tile's size settles between two corners") {
  const RectBuffer solids = rects({{{-0.6F, 0}, {-0.400000006F, 0.1F}},
                                   {{-0.400000036F, 0}, {-0.3F, 0.100000009F}},
                                   {{-0.6F, 0.2F}, {-0.49999997F, 0.3F}},
                                   {{-0.6F, 0.3F}, {-0.5F, 0.5F}}});
  const Vec2 end = slide({-0.5F, 0.35F}, {0.1F, 0.1F}, {-0.23F, -0.29F}, solids).position;
  CHECK(end.y == doctest::Approx(0.1));
  CHECK_FALSE(any(box_at(end, {0.1F, 0.1F}), solids));
}

TEST_CASE("a slide is the same on every back end and through an index") {
  for_seeds(40, [](Generator& generator) {
    Random& random = generator.random;
    const Level level(random);
    Index index;
    index.build(level.rough);
    const Vec2 size = level.body_size(random);
    Vec2 position = level.start();
    for (int count = 0; count < 100; ++count) {
      const Vec2 step = level.step(random);
      INFO("from ", show(position), " size ", show(size), " by ", show(step));
      const SlideResult expected = slide(position, size, step, level.rough);
      on_each_backend([&] {
        REQUIRE(slide(position, size, step, level.rough) == expected);
        REQUIRE(slide(position, size, step, index) == expected);
      });
      position = expected.position;
    }
  });
}

TEST_CASE("among moving platforms a box ends clear or crushed, and never inside a still solid") {
  std::size_t crushes = 0;
  std::size_t rides = 0;
  for_seeds(200, [&](Generator& generator) {
    Random& random = generator.random;
    const Level level(random);
    const Vec2 size = level.body_size(random);
    RectBuffer platforms;
    std::vector<Vec2> moves;
    for (int i = 0; i < 4; ++i) {
      const Vec2 at{level.origin.x + level.tile * random.uniform(4, 9),
                    level.origin.y + level.tile * random.uniform(1, 9)};
      platforms.push_back(box_at(at, {3 * level.tile, level.tile / 2}));
      moves.push_back(
          {level.tile * random.uniform(-0.3F, 0.3F), level.tile * random.uniform(-0.3F, 0.3F)});
    }
    const std::array groups{Obstacles{level.rough}, Obstacles{.rects = platforms, .moved = moves}};
    const auto with = [&](RectBuffer all) {
      for (std::size_t i = 0; i < level.rough.size(); ++i) all.push_back(level.rough[i]);
      return all;
    };
    Vec2 position = level.start();
    for (int frame = 0; frame < 500; ++frame) {
      for (std::size_t i = 0; i < moves.size(); ++i) {
        if (frame % 30 == 29) moves[i] = {-moves[i].x, -moves[i].y};
        platforms.set(i, translated(platforms[i], moves[i]));
      }
      const Vec2 step = level.step(random);
      const SlideResult result = slide(position, size, step, groups);
      const Rect box = box_at(result.position, size);
      if (sunk(box, level.rough) || (!result.crushed && sunk(box, with(platforms))) ||
          !overlaps(box, level.room())) {
        FAIL("frame ", frame, " from ", show(position), " size ", show(size), " by ", show(step),
             " to ", show(box));
      }
      crushes += result.crushed ? 1 : 0;
      rides += result.floor_group == 1 ? 1 : 0;
      position = result.position;
    }
  });
  if (rounds(200) >= 200) CHECK((crushes > 0 && rides > 0));
}

TEST_CASE("a box never snags along a floor, wall or ceiling whose tiles differ by rounding") {
  for_seeds(2000, [](Generator& generator) {
    Random& random = generator.random;
    const float tile = std::array{1.0F, 0.1F, 16.0F}[random.below(3)];
    const float surface = tile * std::array{0.0F, 3.0F, -77.0F, 5000.0F}[random.below(4)];
    const bool upright = random.one_in(2);
    const float side = random.one_in(2) ? 1 : -1;
    const auto turned = [&](float along, float across) {
      return upright ? Vec2{across, along} : Vec2{along, across};
    };
    RectBuffer row;
    for (int i = -40; i < 40; ++i) {
      const float from = static_cast<float>(i) * tile;
      const float face = jittered(random, surface - side * tile) + side * tile;
      row.push_back(
          Rect::from_corners(turned(from, surface - side * tile), turned(from + tile, face)));
    }
    const float size = tile * (random.one_in(2) ? 1 : 0.8F);
    const float speed = tile * std::array{0.25F, 1.0F, -0.37F, -0.01F}[random.below(4)];
    const float press = tile * std::array{0.0F, 1e-5F, 0.1F, 9.0F}[random.below(4)];
    Vec2 position =
        slide(turned(0, surface + 3 * side * tile), {size, size}, turned(0, -9 * side * tile), row)
            .position;
    for (int frame = 0; frame < 30; ++frame) {
      INFO("from ", show(position), " speed ", speed, " press ", press, " tile ", tile);
      const SlideResult result = slide(position, {size, size}, turned(speed, -side * press), row);
      const float along = upright ? result.position.y - position.y : result.position.x - position.x;
      REQUIRE(std::abs(along - speed) < 1e-4F * tile);
      REQUIRE((upright ? result.on_wall_left != result.on_wall_right
                       : result.on_floor != result.on_ceiling));
      REQUIRE_FALSE((upright ? result.on_floor || result.on_ceiling
                             : result.on_wall_left || result.on_wall_right));
      REQUIRE_FALSE(any(box_at(result.position, {size, size}), row));
      position = result.position;
    }
  });
}

TEST_CASE("a rider stays on its platform for good") {
  for_seeds(100, [](Generator& generator) {
    Random& random = generator.random;
    const bool one_way = random.one_in(2);
    const float gravity = random.one_in(2) ? 0 : -0.05F;
    RectBuffer platform = rects({xywh(-3, -1, 6, 1)});
    Vec2 position{0, 0};
    for (int frame = 0; frame < 500; ++frame) {
      const Vec2 move{random.uniform(-2, 2), random.one_in(4) ? 0 : random.uniform(-2, 2)};
      const Vec2 corner = translated(platform[0], move).min;
      platform.set(0, box_at(corner, {6, 1}));
      const SlideResult result =
          slide(position, {0.8F, 1.7F}, {0, gravity},
                {{.rects = platform, .one_way = one_way, .moved = {&move, 1}}});
      position = result.position;
      REQUIRE(result.on_floor);
      REQUIRE(std::abs(position.x - corner.x - 3) < 1e-3F);
    }
  });
}

}  // namespace
}  // namespace graze::test
