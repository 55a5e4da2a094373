#include <stdexcept>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

constexpr std::uint32_t flip_x = 0x80000000U;
constexpr std::uint32_t flip_y = 0x40000000U;
constexpr std::uint32_t flip_diagonal = 0x20000000U;

/// The bounds of the only tile, by sweeping a wide bar at it from each side.
Rect bounds_of_tile(const TileMap& map) {
  const auto reach = [&](Vec2 way) {
    const Vec2 start{-128 * way.x, -128 * way.y};
    const Vec2 half{96 * std::abs(way.y), 96 * std::abs(way.x)};
    const Rect bar{{start.x - half.x, start.y - half.y}, {start.x + half.x, start.y + half.y}};
    return sweep(bar, {256 * way.x, 256 * way.y}, map).value_or(Hit{}).point;
  };
  return {{reach({1, 0}).x, reach({0, 1}).y}, {reach({-1, 0}).x, reach({0, -1}).y}};
}

Rect flipped(std::uint32_t flags, Vec2 tile_size, Vec2 origin = {0, 0}) {
  const std::array cells{1 | flags};
  const std::array outlines{Outline(), Outline(Rect{{1, 2}, {5, 4}})};
  return bounds_of_tile(TileMap({cells, 1, tile_size, origin}, outlines, Flips::tiled));
}

TEST_CASE("tiles flip as in Tiled: diagonally first, then horizontally and vertically") {
  CHECK(flipped(0, {16, 16}) == Rect{{1, 2}, {5, 4}});
  CHECK(flipped(0x10000000U, {16, 16}) == Rect{{1, 2}, {5, 4}});
  CHECK(flipped(flip_x, {16, 16}) == Rect{{11, 2}, {15, 4}});
  CHECK(flipped(flip_y, {16, 16}) == Rect{{1, 12}, {5, 14}});
  CHECK(flipped(flip_diagonal, {16, 16}) == Rect{{2, 1}, {4, 5}});
  CHECK(flipped(flip_diagonal | flip_x, {16, 16}) == Rect{{12, 1}, {14, 5}});
  CHECK(flipped(flip_diagonal | flip_y, {16, 16}) == Rect{{2, 11}, {4, 15}});
  CHECK(flipped(flip_diagonal | flip_x | flip_y, {16, 16}) == Rect{{12, 11}, {14, 15}});
}

TEST_CASE("flips look the same where y points up, and a tall tile keeps its bottom left corner") {
  CHECK(flipped(0, {16, -16}, {0, 16}) == Rect{{1, 2}, {5, 4}});
  CHECK(flipped(flip_y, {16, -16}, {0, 16}) == Rect{{1, 12}, {5, 14}});
  CHECK(flipped(flip_diagonal, {16, -16}, {0, 16}) == Rect{{12, 11}, {14, 15}});
  CHECK(flipped(flip_diagonal, {8, 16}) == Rect{{2, 9}, {4, 13}});
  CHECK(flipped(flip_diagonal | flip_x, {8, 16}) == Rect{{12, 9}, {14, 13}});
}

/// Where Tiled 1.8's tmxrasterizer draws the texels from (1, 2) to (5, 4) of a tile's image, from
/// the top left corner of its cell, for each value of the three flip bits.
struct Drawn {
  Vec2 cell, image;
  std::array<Vec2, 8> corners;

  Rect mark(std::uint32_t flips) const {
    const bool diagonal = (flips & 1U) != 0;
    return xywh(corners[flips].x, corners[flips].y, diagonal ? 2 : 4, diagonal ? 4 : 2);
  }
};

constexpr Drawn drawn_by_tiled[] = {
    {{35, 35},
     {70, 70},
     {{{1, -33}, {2, -34}, {1, 31}, {2, 30}, {65, -33}, {66, -34}, {65, 31}, {66, 30}}}},
    {{16, 16},
     {24, 40},
     {{{1, -22}, {2, -7}, {1, 12}, {2, 11}, {19, -22}, {36, -7}, {19, 12}, {36, 11}}}},
    {{32, 16}, {12, 10}, {{{1, 8}, {2, 5}, {1, 12}, {2, 11}, {7, 8}, {6, 5}, {7, 12}, {6, 11}}}}};

TEST_CASE("a tile flips within its image as Tiled draws it, whichever ways the map runs") {
  for (const Drawn& drawn : drawn_by_tiled) {
    for (const Vec2 runs : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
      // The middle cell of 9 x 9 has its min corner at (0, 0).
      const Vec2 step{runs.x * drawn.cell.x, runs.y * drawn.cell.y};
      const Vec2 origin{step.x * (runs.x > 0 ? -4.0F : -5.0F),
                        step.y * (runs.y > 0 ? -4.0F : -5.0F)};
      const auto in_world = [&](const Rect& mark) {
        return xywh(runs.x > 0 ? mark.min.x : drawn.cell.x - mark.max.x,
                    runs.y > 0 ? mark.min.y : drawn.cell.y - mark.max.y, mark.max.x - mark.min.x,
                    mark.max.y - mark.min.y);
      };
      std::array<std::uint32_t, 81> cells{};
      const std::array outlines{Outline(), Outline(in_world(drawn.mark(0)))};
      const std::array sizes{Vec2{0, 0}, drawn.image};
      const TileMap map({cells, 9, step, origin}, outlines, Flips::tiled, sizes);
      for (std::uint32_t flips = 0; flips < 8; ++flips) {
        INFO("image ", show(drawn.image), ", step ", show(step), ", flips ", flips);
        cells[40] = 1 | flips << 29U;
        const Rect mark = in_world(drawn.mark(flips));
        CHECK(bounds_of_tile(map) == mark);
        CHECK(first(xywh(mark.min.x, mark.min.y, 0.5F, 0.5F), map) == 40U);
        CHECK(first(xywh(mark.max.x - 0.5F, mark.max.y - 0.5F, 0.5F, 0.5F), map) == 40U);
        CHECK_FALSE(visible(mark.min, mark.max, map));
      }
    }
  }
}

TEST_CASE("an outline inside its cell is found where a flip of its wide image takes it") {
  const std::array cells{1 | flip_x, 0U, 0U, 0U, 0U, 0U};
  const std::array outlines{Outline(), Outline(xywh(0, 0, 4, 10))};
  const std::array sizes{Vec2{0, 0}, Vec2{60, 10}};
  const TileMap map({cells, 6, {10, 10}}, outlines, Flips::tiled, sizes);
  CHECK(first(circle(58, 5, 1), map) == 0U);
  CHECK(raycast({58, -8}, {0, 16}, map).value_or(Hit{}).t == 0.5F);
  CHECK(move_and_slide(circle(58, -10, 2), {0, 30}, map).travel == Vec2{0, 8});
}

TEST_CASE("a value without an image size flips within its cell, and a bad size is refused") {
  const std::array cells{1 | flip_x};
  const std::array outlines{Outline(), Outline(Rect{{1, 2}, {5, 4}})};
  const auto with_sizes = [&](const std::vector<Vec2>& sizes) {
    return bounds_of_tile(TileMap({cells, 1, {16, 16}}, outlines, Flips::tiled, sizes));
  };
  CHECK(with_sizes({{70, 70}}) == Rect{{11, 2}, {15, 4}});
  CHECK(with_sizes({{70, 70}, {0, 0}, {70, 70}}) == Rect{{11, 2}, {15, 4}});
  for (const Vec2 bad : {Vec2{-70, 70}, Vec2{70, 0}, Vec2{0, 70}, Vec2{nan, 1}, Vec2{1, inf}}) {
    CHECK_THROWS_WITH(with_sizes({{0, 0}, bad}), doctest::Contains("image size of tile value 1"));
  }
}

TEST_CASE("a flipped tile without an outline is whole, and has the layers of its value") {
  const std::array cells{2 | flip_x, flip_y, 1 | flip_diagonal};
  const std::array<std::uint32_t, 3> layers{0, 1, 2};
  const TileMap map({cells, 3, {1, 1}, {0, 0}, layers}, {}, Flips::tiled);
  CHECK(first(xywh(0, 0, 3, 1), map, 1) == 2U);
  CHECK(first(xywh(0, 0, 3, 1), map, 2) == 0U);
  CHECK(count(xywh(0, 0, 3, 1), TileMap({cells, 3}, {}, Flips::tiled)) == 2);
  CHECK(*map[2].get_if<Rect>() == xywh(2, 0, 1, 1));
  CHECK_THROWS_AS((void)map[3], std::invalid_argument);
  CHECK_THROWS_AS(TileMap({cells, 2}), std::invalid_argument);
}

TEST_CASE_TEMPLATE("a map takes -1 as empty, and reads its cells live", Cell, std::int8_t,
                   std::int16_t, std::int32_t) {
  std::vector<Cell> cells(40, -1);
  const std::vector<std::uint32_t> layers(70'000, 1);
  for (const TileMap& map :
       {TileMap({cells, 40}), TileMap({cells, 40, {1, 1}, {0, 0}, layers}, {}, Flips::tiled)}) {
    on_each_backend([&] {
      for (const bool blocked : {true, false}) {
        cells[20] = blocked ? 5 : -1;
        std::array<std::uint8_t, 1> seen{};
        visible_each(0.5F, 0.3F, 39.5F, 0.6F, map, seen);
        CHECK(seen[0] == (blocked ? 0 : 1));
        CHECK(raycast({0.5F, 0.5F}, {50, 0}, map).has_value() == blocked);
        CHECK(count(xywh(0, 0, 40, 1), map) == (blocked ? 1 : 0));
      }
    });
  }
}

/// Checks every kind of search of a row of 40 cells, in which at most cell 20 is solid.
void check_row(const TargetsRef& row, bool blocked) {
  on_each_backend([&] {
    std::array<std::uint8_t, 1> seen{};
    visible_each(0.5F, 0.3F, 39.5F, 0.6F, row, seen);
    CHECK(seen[0] == (blocked ? 0 : 1));
    CHECK(visible({0.5F, 0.3F}, {39.5F, 0.6F}, row) == !blocked);
    CHECK(raycast({4, 0.5F}, {32, 0}, row).value_or(Hit{}).t == (blocked ? 0.5F : 0));
    check_queries(xywh(0, 0, 40, 1), row, all_layers,
                  blocked ? std::vector{20U} : std::vector<std::uint32_t>{});
    CHECK(nearest({4, 0.5F}, row).has_value() == blocked);
    CHECK(move_and_slide(xywh(3, 0.25F, 1, 0.5F), {32, 0}, row).travel.x == (blocked ? 16 : 32));
  });
}

TEST_CASE_TEMPLATE("a view of tiles takes -1 as empty, and no other value but 0", Cell, std::int8_t,
                   std::int16_t, std::int32_t, std::uint32_t) {
  using Limits = std::numeric_limits<std::make_signed_t<Cell>>;
  std::vector<Cell> cells(40, static_cast<Cell>(-1));
  cells[10] = 0;
  check_row(TileView{cells, 40}, false);
  for (const int value : {1, 2, -2, int{Limits::min()}, int{Limits::max()}}) {
    INFO("value ", value);
    cells[20] = static_cast<Cell>(value);
    check_row(TileView{cells, 40}, true);
  }
  std::vector<std::uint32_t> layers(70'000, 1);
  layers[0] = 0;
  cells[20] = 5;
  check_row(TileView{cells, 40, {1, 1}, {0, 0}, layers}, true);
}

TEST_CASE_TEMPLATE("the last value of 1 or 2 unsigned bytes is a tile", Cell, std::uint8_t,
                   std::uint16_t) {
  std::vector<Cell> cells(40);
  cells[20] = std::numeric_limits<Cell>::max();
  check_row(TileView{cells, 40}, true);
  check_row(TileMap({cells, 40}), true);
}

TEST_CASE("an outline that sticks out of its cell is found from far cells, and from off the map") {
  std::vector<std::uint8_t> cells(100);
  cells[90] = 1;
  const std::array outlines{Outline(), Outline(Rect{{-30, -70}, {5, 10}})};
  const TileMap map({cells, 10, {10, 10}}, outlines);
  CHECK(first(circle(-29, 21, 1), map) == 90U);
  CHECK(raycast({50, 25}, {-90, 0}, map).value_or(Hit{}).t == 0.5F);
  CHECK_FALSE(visible({-40, 25}, {50, 25}, map));
  CHECK(nearest({8, 16}, map).value_or(Neighbor{}).distance == 5);
  CHECK(move_and_slide(circle(0, 10, 2), {0, 30}, map).travel == Vec2{0, 8});
}

}  // namespace
}  // namespace graze::test
