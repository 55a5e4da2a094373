#include <stdexcept>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

constexpr Vec2 unit{1, 1};

bool touches_only_floor(const SlideResult& result) {
  return result.on_floor && !result.on_ceiling && !result.on_wall_left && !result.on_wall_right &&
         !result.crushed;
}

/// Slides among still solids and one platform that has just `moved` to `platform`.
SlideResult slide_with(Vec2 position, Vec2 delta, const std::vector<Rect>& solids,
                       const Rect& platform, Vec2 moved, bool one_way = false) {
  return slide(position, unit, delta,
               {{.rects = rects(solids)},
                {.rects = rects({platform}), .one_way = one_way, .moved = {&moved, 1}}});
}

TEST_CASE("a box slides over a seam") {
  const SlideResult result =
      slide({0.1F, 1}, {0.8F, 0.8F}, {0.5F, -0.1F}, rects({xywh(0, 0, 1, 1), xywh(1, 0, 1, 1)}));
  CHECK(result.position == Vec2{0.6F, 1});
  CHECK(touches_only_floor(result));
}

TEST_CASE("a box on two tiles stands on the one that it covers more of") {
  const RectBuffer tiles = rects({xywh(0, 0, 1, 1), xywh(1, 0, 1, 1)});
  CHECK(slide({0.25F, 1}, unit, {0, -1}, tiles).floor_index == 0);
  CHECK(slide({0.75F, 1}, unit, {0, -1}, tiles).floor_index == 1);
}

TEST_CASE("a box enters an exact gap") {
  const RectBuffer shaft = rects({xywh(0, -64, 16, 64), xywh(32, -64, 16, 64)});
  const SlideResult result = slide({16, 4}, {16, 16}, {0, -30}, shaft);
  CHECK(result.position == Vec2{16, -26});
  CHECK((result.on_wall_left && result.on_wall_right && !result.on_floor));
}

TEST_CASE("a box of a tile's size enters every shaft and tunnel of one tile, and keeps its line") {
  constexpr std::size_t length = 1000;
  for (const float tile : {0.1F, 0.7F, 16.0F}) {
    for (std::size_t gap = 1; gap + 1 < length; ++gap) {
      INFO("gap ", gap, " in tiles of ", tile);
      std::vector<std::uint8_t> cells(length, 1);
      cells[gap] = 0;
      const TileView row{cells, length, {tile, tile}};
      const TileView column{cells, 1, {tile, tile}};
      const float line = tile_rect(row, gap).min.x;
      Vec2 falling{line, 1.5F * tile};
      Vec2 walking{1.5F * tile, line};
      for (int frame = 0; frame < 4; ++frame) {
        const SlideResult fall = slide(falling, {tile, tile}, {0, -0.4F * tile}, row);
        const SlideResult walk =
            slide(walking, {tile, tile}, {-0.4F * tile, -tile * (frame > 1 ? 1.0F : 0)}, column);
        REQUIRE_FALSE((fall.crushed || walk.crushed || fall.on_floor));
        falling = fall.position;
        walking = walk.position;
      }
      REQUIRE((falling.y < 0 && walking.x < 0));
      REQUIRE((falling.x == line && walking.y == line));
    }
  }
}

TEST_CASE("a gap that is too narrow by more than rounding stops a box") {
  const RectBuffer shaft = rects({xywh(0, -64, 16, 64), xywh(31.9998F, -64, 16, 64)});
  CHECK(slide({16, 4}, {16, 16}, {0, -30}, shaft).position.y == 0);
}

TEST_CASE("a box without width or height does not slip along a seam") {
  const std::vector<std::uint8_t> cells{1, 1, 1, 0, 0, 1, 0, 0, 1};
  const TileView room{cells, 3};
  for (const Vec2 size : {Vec2{0, 1}, Vec2{0, 0}}) {
    const SlideResult landed = slide({1, 2.5F}, size, {0, -9}, room);
    CHECK(landed.position == Vec2{1, 1});
    CHECK(touches_only_floor(landed));
    CHECK(slide({1, 2.5F}, size, {0, -9}, {{.rects = room, .one_way = true}}).position.y == 1);
    // Along a wall, and past an outer edge, it only touches.
    CHECK(slide({2, 5}, size, {0, -9}, room).position == Vec2{2, 1});
    CHECK(slide({0, 2}, size, {0, -9}, room).position == Vec2{0, -7});
  }
  CHECK(slide({0, 2}, {1, 0}, {9, 0}, room).position == Vec2{1, 2});
  CHECK(slide({0.5F, 1}, {0, 0}, {9, -1}, room).position == Vec2{2, 1});
}

TEST_CASE("a crushed box stays crushed, and where it is, until the solid leaves") {
  const RectBuffer floor = rects({xywh(-99, 40, 300, 10)});
  for (const float width : {12.0F, 200.0F}) {
    for (const float lowest : {34.0F, 40.0F}) {
      INFO("a press ", width, " wide that comes down to ", lowest);
      float bottom = 28;
      for (int frame = 0; frame < 20; ++frame) {
        const Vec2 move{0, frame >= 12 ? -2.0F : bottom < lowest ? 2.0F : 0.0F};
        bottom += move.y;
        const RectBuffer press = rects({xywh(45 - width / 2, bottom - 36, width, 36)});
        const SlideResult result = slide({40, 30}, {10, 10}, {0, 1},
                                         {{.rects = floor}, {.rects = press, .moved = {&move, 1}}},
                                         {.up = Up::negative_y});
        CHECK(result.position == Vec2{40, 30});
        CHECK(result.crushed == (bottom > 30));
      }
    }
  }
  const RectBuffer at_rest = rects({floor[0], xywh(-55, -2, 200, 36)});
  CHECK(slide({40, 30}, {10, 10}, {0, 1}, at_rest, {.up = Up::negative_y}).crushed);
}

TEST_CASE("a box on the floor still steps out of a wall or a door that it reaches into") {
  const Rect door = xywh(0.75F, 0, 2, 5);
  const Rect floor = xywh(-9, -1, 20, 1);
  CHECK(slide({0, 0}, unit, {0, 0}, rects({floor, door})).position == Vec2{-0.25F, 0});
  CHECK(slide({1, 0}, unit, {0, 0}, rects({floor, door})).position == Vec2{-0.25F, 0});
  CHECK(slide_with({0, 0}, {0, 0}, {floor}, door, {0, 0}).position == Vec2{-0.25F, 0});
}

TEST_CASE("a box that stands still, or far from the origin, stays on the floor") {
  CHECK(touches_only_floor(slide({0, 1}, unit, {0, 0}, rects({xywh(-5, 0, 10, 1)}))));
  const SlideResult distant =
      slide({0, 300000}, unit, {0, -0.01F}, rects({xywh(-5, 299990, 10, 10)}));
  CHECK(distant.position == Vec2{0, 300000});
  CHECK(touches_only_floor(distant));
}

TEST_CASE("a box follows its diagonal and ends in a corner") {
  const RectBuffer room = rects({xywh(-99, -1, 200, 1), xywh(9, 0, 1, 5), xywh(3, 7.5F, 1, 9)});
  const SlideResult result = slide({0, 8}, unit, {1000, -2000}, room);
  CHECK(result.position == Vec2{8, 0});
  CHECK((result.on_floor && result.on_wall_right && !result.on_wall_left));
}

TEST_CASE("with y down the floor is at the greater y") {
  const RectBuffer slab = rects({xywh(0, 5, 9, 1)});
  const SlideOptions screen{.up = Up::negative_y};
  CHECK(touches_only_floor(slide({1, 0}, unit, {0, 9}, slab, screen)));
  CHECK(slide({1, 9}, unit, {0, -9}, slab, screen).on_ceiling);
  CHECK(slide({1, 0}, unit, {0, 9}, {{.rects = slab, .one_way = true}}, screen).position.y == 4);
  CHECK(slide({1, 9}, unit, {0, -9}, {{.rects = slab, .one_way = true}}, screen).position.y == 0);
}

TEST_CASE("a one-way platform stops only a fall onto its top") {
  const RectBuffer ledge = rects({xywh(0, 4, 9, 1)});
  const std::array groups{Obstacles{.rects = ledge, .one_way = true}};
  CHECK(slide({1, 9}, unit, {0, -9}, groups).position == Vec2{1, 5});
  CHECK(slide({1, 0}, unit, {0, 9}, groups).position == Vec2{1, 9});
  CHECK(slide({-3, 4}, unit, {5, 0}, groups).position == Vec2{2, 4});
  CHECK(slide({1, 4.5F}, unit, {0, -1}, groups).position == Vec2{1, 3.5F});
  CHECK_FALSE(slide({1, 0}, unit, {0, 5}, groups).on_floor);
  CHECK(slide({1, 5}, unit, {0, -1e-6F}, groups).position == Vec2{1, 5});
  const SlideResult dropped = slide({1, 5}, unit, {0, -0.5F}, groups, {.drop_through = true});
  CHECK(dropped.position == Vec2{1, 4.5F});
  CHECK_FALSE(dropped.on_floor);
}

TEST_CASE("a rising one-way platform catches a falling box") {
  const SlideResult result =
      slide_with({0, 10.5F}, {0, -0.25F}, {}, xywh(-5, 11, 10, 1), {0, 2}, true);
  CHECK(result.position == Vec2{0, 12});
  CHECK(touches_only_floor(result));
  CHECK(result.floor_group == 1);
}

TEST_CASE("a platform carries its rider, up to a wall, and lets it jump") {
  const Rect platform = xywh(-2, -3, 10, 1);
  CHECK(slide_with({0, 0}, {0.5F, 0}, {}, platform, {3, -2}).position == Vec2{3.5F, -2});
  CHECK(slide_with({0, 0}, {0, 1}, {}, platform, {3, -2}).position == Vec2{3, -1});
  const SlideResult stopped = slide_with({0, 0}, {0, -1}, {xywh(2, -9, 1, 20)}, platform, {3, -2});
  CHECK(stopped.position == Vec2{1, -2});
  CHECK_FALSE(stopped.crushed);
}

TEST_CASE("a fast thin platform pushes a box, but not one that outruns it") {
  CHECK(slide_with({0, 0}, {0, 0}, {}, xywh(20, -5, 0.5F, 10), {30, 0}).position == Vec2{20.5F, 0});
  CHECK(slide_with({0, 0}, {40, 0}, {}, xywh(20, -5, 0.5F, 10), {30, 0}).position == Vec2{40, 0});
}

TEST_CASE("a solid platform crushes a box against a wall, and a one-way one passes through") {
  const SlideResult crushed =
      slide_with({0, 0}, {0, 0}, {xywh(-9, 2, 20, 1)}, xywh(-5, 4, 10, 1), {0, 5});
  CHECK(crushed.crushed);
  CHECK(crushed.position.y <= 1);
  const SlideResult spared =
      slide_with({0, 0}, {0, 0}, {xywh(-9, 2, 20, 1)}, xywh(-5, 4, 10, 1), {0, 5}, true);
  CHECK_FALSE(spared.crushed);
  CHECK(spared.position == Vec2{0, 1});
  CHECK_FALSE(slide_with({0, 0}, {0, 0}, {xywh(-9, 2, 20, 1)}, xywh(-5, 0, 10, 1), {0, 1}).crushed);
}

TEST_CASE("a box that starts inside gets out the short way, or is crushed") {
  const std::vector<std::uint8_t> cells(25, 1);
  const TileView rock{cells, 5};
  CHECK(slide({1.5F, 4.75F}, unit, {0, 0}, rock).position == Vec2{1.5F, 5});
  const SlideResult buried = slide({2, 2}, unit, {1, 0}, rock);
  CHECK(buried.crushed);
  CHECK(buried.position == Vec2{2, 2});
}

TEST_CASE("values that are not finite are no move") {
  const RectBuffer floor = rects({xywh(-5, 0, 10, 1)});
  CHECK(slide({0, 1}, unit, {nan, -1}, floor) == slide({0, 1}, unit, {0, 0}, floor));
  CHECK(slide({0, 1}, unit, {1, -inf}, floor).position == Vec2{0, 1});
  CHECK(slide({nan, 1}, unit, {1, 1}, floor).position == Vec2{0, 1});
  CHECK(slide({0, 3}, unit, {0, -3e38F}, floor).position == Vec2{0, 1});
}

TEST_CASE("slide takes solids of any kind, and refuses a wrong number of moves") {
  const std::vector<Vec2> moves(2);
  CHECK(slide({-0.5F, 5}, unit, {0, -9}, circles({circle(0, 0, 1)})).position == Vec2{-0.5F, 1});
  CHECK_THROWS_AS((void)slide({}, unit, {}, {{.rects = rects({Rect{}}), .moved = moves}}),
                  std::invalid_argument);
}

}  // namespace
}  // namespace graze::test
