// Inputs whose cost could outgrow the job, by the library's own count of its work. Each is tried at
// a usual size and at ten times that.

#include <graze/graze.h>

#include <algorithm>
#include <cmath>

#include "kit/counted_work.hpp"

namespace graze::test {
namespace {

Outline ragged_rock(Random& random, int points) {
  std::vector<Vec2> rim;
  for (int i = 0; i < points; ++i) {
    const Rotation turn =
        Rotation::from_angle(6.2831853F * static_cast<float>(i) / static_cast<float>(points));
    const float radius = i % 2 == 0 ? random.uniform(0.8F, 1) : random.uniform(0.4F, 0.7F);
    rim.push_back({turn.cos * radius, turn.sin * radius});
  }
  return Outline::polygon(rim);
}

TEST_CASE("separate takes a heap of concave rocks apart in a few looks at each overlap") {
  Random random(1);
  for (const int points : {12, 40}) {
    const std::array rocks{ragged_rock(random, points)};
    for (const std::size_t size : {40U, 100U, 1000U}) {
      std::vector<Vec2> at(size);
      for (Vec2& one : at) one = {random.uniform(-0.5F, 0.5F), random.uniform(-0.5F, 0.5F)};
      const ShapeView heap =
          ShapeView::outlines(rocks, 0, column(at, &Vec2::x), column(at, &Vec2::y), 1, 0);
      std::vector<Vec2> push(size);
      CHECK(steps_of([&] { PairFinder().separate(heap, push); }) < 2500 * size);
      std::size_t outwards = 0;
      for (std::size_t i = 0; i < size; ++i)
        outwards += push[i].x * at[i].x + push[i].y * at[i].y > 0 ? 1U : 0U;
      CHECK(outwards > size * 4 / 5);
    }
  }
}

TEST_CASE("a concave wall pushes a heap out by its true shape") {
  const std::array table{
      Outline::box(2, 2),
      Outline::polygon({{-50, -1}, {50, -1}, {50, 50}, {40, 50}, {40, 0}, {-50, 0}})};
  std::vector<std::uint32_t> which(13, 0);
  std::vector<float> y(13, 0.75F);
  std::vector<float> inverse_mass(13, 0);
  which[0] = 1;
  y[0] = 0;
  inverse_mass[0] = 1;
  std::vector<Vec2> push(13);
  PairFinder().separate(ShapeView::outlines(table, which, 0, y, 1, 0), push, inverse_mass);
  CHECK(push[0].x == 0);
  CHECK(push[0].y == doctest::Approx(8 * -0.25F));
}

std::vector<Circle> scattered(Random& random, std::size_t size, Vec2 at, float side, float radius) {
  std::vector<Circle> made(size);
  for (Circle& one : made)
    one = {{at.x + random.uniform(0, side), at.y + random.uniform(0, side)}, radius};
  return made;
}

std::vector<float> around(Random& random, std::size_t size, float middle, float spread) {
  std::vector<float> made(size);
  for (float& one : made) one = middle + random.uniform(-spread, spread);
  return made;
}

TEST_CASE("bullets that fly into a heap cost a logarithm each, with one partner") {
  Random random(2);
  for (const std::size_t size : {1000U, 10'000U}) {
    for (const auto& [side, jitter] :
         {std::pair(0.0F, 0.0F), {0.5F, 0.0F}, {5.0F, 0.01F}, {0.0F, 0.1F}}) {
      const std::vector<Circle> bullets = scattered(random, size, {-20, -20}, 0.5F, 0.1F);
      const std::vector<Circle> heap = scattered(random, size, {0, 0}, side, 1);
      const std::vector<float> drift = around(random, size, 1, jitter);
      std::vector<SweptPair> pairs;
      const std::uint64_t steps = steps_of([&] {
        PairFinder().find_swept(bullets, 40, 40, heap, drift, 0, pairs, {.max_partners = 1});
      });
      CHECK(steps < 700 * size);
      REQUIRE(pairs.size() == size);
      for (std::size_t i = 0; i < size; i += size / 10) {
        std::pair first(inf, no_index);
        for (std::uint32_t b = 0; b < size; ++b) {
          if (const auto hit = sweep(bullets[i], {40 - drift[b], 40}, heap[b]))
            first = std::min(first, {hit->t, b});
        }
        CHECK(std::pair(pairs[i].t, pairs[i].b) == first);
      }
    }
  }
}

TEST_CASE("a move that shapes share costs swept pairs nothing") {
  Random random(3);
  for (const std::size_t size : {1000U, 10'000U}) {
    const std::vector<Circle> flock =
        scattered(random, size, {0, 0}, 3 * std::sqrt(static_cast<float>(size)), 0.5F);
    // Sixteenths stay exact when the shared move is added.
    std::vector<float> own(size);
    for (float& one : own) one = static_cast<float>(random.below(16)) / 16;
    std::vector<float> shared = own;
    for (float& one : shared) one += 3000;
    std::vector<SweptPair> still;
    std::vector<SweptPair> flying;
    const std::uint64_t usual = steps_of([&] { PairFinder().find_swept(flock, own, 0, still); });
    CHECK(steps_of([&] { PairFinder().find_swept(flock, shared, 3000, flying); }) < 2 * usual);
    CHECK(flying == still);
  }
}

TEST_CASE("long slanted moves cost swept pairs their length, whichever view makes them") {
  Random random(4);
  for (const std::size_t size : {2000U, 20'000U}) {
    const float side = 10 * std::sqrt(static_cast<float>(size));
    const std::vector<Circle> ships = scattered(random, size, {0, 0}, side, 0.5F);
    const std::vector<Circle> shots = scattered(random, size / 2, {0, 0}, side / 4, 0.1F);
    const std::vector<float> x = around(random, size / 2, 0.75F * side, side / 8);
    std::vector<SweptPair> pairs;
    std::vector<SweptPair> swapped;
    const auto most = static_cast<std::uint64_t>(side / 2 + 150) * size;
    CHECK(steps_of([&] { PairFinder().find_swept(shots, x, side, ships, 0, 0, pairs); }) < most);
    CHECK(steps_of([&] { PairFinder().find_swept(ships, 0, 0, shots, x, side, swapped); }) < most);
    CHECK(swapped.size() == pairs.size());
    std::vector<Hit> hits;
    sweep_all(shots[0], {x[0], side}, ships, hits);
    CHECK(std::count_if(pairs.begin(), pairs.end(), [](auto pair) { return pair.a == 0; }) ==
          hits.size());
  }
}

TEST_CASE("a long slanted shape is searched along its length, in tiles and in an index") {
  for (const std::size_t side : {300U, 950U}) {
    const std::vector<std::uint8_t> cells(side * side, 1);
    const TileView tiles{cells, side};
    std::vector<Rect> boxes;
    for (std::size_t i = 0; i < cells.size(); ++i) boxes.push_back(tile_rect(tiles, i));
    const Index index = index_of(boxes);
    const auto far = static_cast<float>(side);
    const Outline plank = Outline::box(far, 1);
    const Outline bent = Outline::chain({{1.5F, 1}, {far - 1, far / 2}, {2, far - 2.5F}});
    for (const ShapeRef& shape :
         {ShapeRef(Capsule{{1, 2}, {far - 2, far - 1}, 0.4F}),
          ShapeRef(plank.at({far / 2, far / 2}, {0.8F, -0.6F})), ShapeRef(bent.at({0, 0}))}) {
      std::vector<std::uint32_t> expected;
      if (side < 500) query(shape, boxes, expected);
      for (const TargetsRef& targets : {TargetsRef(tiles), TargetsRef(index)}) {
        std::vector<std::uint32_t> found;
        CHECK(steps_of([&] { query(shape, targets, found); }) < 100 * side);
        CHECK((side > 500 || found == expected));
        CHECK(first(shape, targets) == found.front());
        std::vector<Hit> hits;
        CHECK(steps_of([&] { sweep_all(shape, {0.5F, 0}, targets, hits); }) < 1000 * side);
        CHECK(hits.size() >= found.size());
      }
    }
  }
}

TEST_CASE("one tall tile taxes no move, ray or query elsewhere, and is still hit") {
  constexpr std::size_t side = 256;
  for (const float height : {10.0F, 100.0F}) {
    for (const Flips flips : {Flips::none, Flips::tiled}) {
      std::vector<std::uint32_t> cells(side * side, 0);
      std::fill(cells.begin() + 128 * side, cells.end(), 1);
      cells[127 * side + 250] = 2;
      const std::array outlines{Outline(), Outline(), Outline(Rect{{0, 1 - height}, {1, 1}})};
      const TileMap map({cells, side}, outlines, flips);
      const MoveOptions options{.up = Up::negative_y};
      CHECK(steps_of([&] {
              CHECK(move_and_slide(xywh(120, 126, 1, 2), {0.5F, 0.1F}, map, options).on_floor);
              CHECK(raycast({120.5F, 126}, {1, 3}, map));
              CHECK(count(circle(120.5F, 128, 0.25F), map) == 1);
            }) < 300);

      const float top = 128.5F - height;
      CHECK(raycast({240, top}, {20, 0}, map).value_or(Hit{}).t == 0.5F);
      CHECK(first(circle(250.5F, top, 0.25F), map) == 127 * side + 250);
      CHECK(nearest({247, top}, map).value_or(Neighbor{}).distance == 3);
      std::vector<float> heights(1000, top - 120);
      heights[7] = top;
      std::vector<std::uint8_t> seen(heights.size());
      CHECK(steps_of([&] { visible_each(240.5F, heights, 255, heights, map, seen); }) < 20'000);
      CHECK(std::count(seen.begin(), seen.end(), 0) == 1);
      std::vector<MoveResult> moves(heights.size());
      move_and_slide_each(ShapeView::circles(249, heights, 0.25F), 1, 0, map, moves, options);
      CHECK(moves[7].travel.x == 0.75F);
      CHECK(moves[8].travel.x == 1);
    }
  }
}

TEST_CASE("a ray or a move among long slanted teeth costs about a logarithm") {
  for (const int teeth : {2500, 25'000}) {
    const auto width = static_cast<float>(teeth) * 4;
    const float height = width / 4;
    std::vector<Vec2> points;
    for (int i = 0; i < teeth; ++i) {
      const auto x = static_cast<float>(i) * 4;
      points.insert(points.end(),
                    {{x, 0}, {x + height, height}, {x + height + 1, height}, {x + 1, 0}});
    }
    points.insert(points.end(), {{width, -5}, {0, -5}});
    const Outline comb = Outline::polygon(points);
    for (const float mirror : {1.0F, -1.0F}) {
      const std::array placed{comb.at({0, 0}, {1, 0}, {mirror, 1})};
      // Midway between two teeth.
      const Vec2 at{(width / 2 + height / 2 + 2.5F) * mirror, height / 2};
      const Vec2 move{3 * mirror, 0};
      CHECK(steps_of([&] {
              CHECK(raycast(at, move, placed[0]).value_or(Hit{}).t == doctest::Approx(0.5));
            }) < 1000);
      const ShapeView solids = ShapeView::outlines({&comb, 1}, 0, 0, 0, 1, 0, mirror, 1);
      CHECK(steps_of([&] {
              CHECK(move_and_slide(Circle{at, 0.5F}, move, solids, {.top_down = true}).on_wall);
            }) < 3000);
    }
  }
}

TEST_CASE("a platform that wraps round the level taxes no body, and still pushes") {
  Random random(5);
  for (const std::size_t size : {1000U, 10'000U}) {
    const float side = 60 * std::sqrt(static_cast<float>(size));
    std::vector<Rect> platforms;
    std::vector<Rect> bodies;
    while (platforms.size() < size) {
      platforms.push_back(xywh(random.uniform(0, side), random.uniform(0, side), 30, 4));
      if (bodies.size() < size / 10) bodies.push_back(translated(platforms.back(), {0, 4}));
    }
    platforms.back() = xywh(side, -50, 30, 4);
    bodies.back() = xywh(side / 2, -52, 8, 8);
    const Index index = index_of(platforms);
    std::vector<float> moved = around(random, size, 0, 1);
    std::vector<MoveResult> moves(bodies.size());
    const auto frame = [&] {
      move_and_slide_each(bodies, 1, -1, {{.shapes = index, .moved_x = moved}}, moves);
    };
    const std::uint64_t usual = steps_of(frame);
    moved.back() = side;
    CHECK(steps_of(frame) < usual + usual / 4);
    CHECK(moves.back().travel.x > side / 4);
  }
}

TEST_CASE("a body of many parts that is deep in tiles costs a few looks at each part") {
  constexpr std::size_t side = 64;
  std::vector<std::uint8_t> cells(side * side, 1);
  const std::vector<Outline> slopes{{}, Outline::polygon({{0, 0}, {1, 0}, {1, 1}})};
  Random random(3);
  for (const std::size_t parts : {40U, 400U}) {
    std::vector<Rect> boxes(parts);
    for (Rect& box : boxes) {
      const float x = random.uniform(0, 4);
      box = xywh(x, random.uniform(0, 4), 0.3F, 0.3F);
    }
    const Proxy body(boxes);
    const auto cost = [&](const TileMap& map) {
      return steps_of([&] { CHECK(move_and_slide(body.at({30, 30}), {1, 0}, map).crushed); });
    };
    CHECK(cost(TileMap({cells, side})) < 2000 + 30 * parts);
    CHECK(cost(TileMap({cells, side}, slopes)) < 2000 + 200 * parts);
  }
}

TEST_CASE("C reads a table of tile outlines once, and again when it grows") {
  for (const std::uint32_t size : {400U, 4000U}) {
    graze_outlines* outlines = nullptr;
    REQUIRE(graze_outlines_create(&outlines) == GRAZE_OK);
    for (std::uint32_t i = 0; i < size; ++i) graze_outlines_add_box(outlines, 0, 0, nullptr);
    std::array<std::uint32_t, 9> cells{};
    cells.back() = size;
    graze_tiles tiles{};
    tiles.cells = cells.data();
    tiles.cell_bytes = 4;
    tiles.columns = tiles.rows = 3;
    tiles.outlines = outlines;
    graze_targets targets{};
    targets.tiles = &tiles;
    graze_hit hit{};
    const auto cast = [&] { graze_raycast({-8, 2.25F}, {16, 0}, &targets, &hit); };
    cast();
    CHECK(steps_of(cast) < 20);
    CHECK(hit.t == 0.625F);
    graze_outlines_add_box(outlines, 12, 1, nullptr);
    cast();
    CHECK(hit.t == 0.25F);
    graze_outlines_destroy(outlines);
  }
}

}  // namespace
}  // namespace graze::test
