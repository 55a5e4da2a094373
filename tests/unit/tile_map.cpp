#include <stdexcept>

#include "support/harness.hpp"

namespace graze::test {
namespace {

constexpr std::uint32_t flip_x = 0x80000000U;
constexpr std::uint32_t flip_y = 0x40000000U;
constexpr std::uint32_t flip_diagonal = 0x20000000U;

/// The bounds of the only tile, by sweeping a wide bar at it from each side.
Rect bounds_of_tile(const TileMap& map) {
  const auto reach = [&](Vec2 way) {
    const Vec2 start{-128 * way.x, -128 * way.y};
    const Vec2 half{64 * std::abs(way.y), 64 * std::abs(way.x)};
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

TEST_CASE("the last value of an unsigned byte is a tile") {
  const std::array<std::uint8_t, 1> cells{255};
  CHECK(any(xywh(0, 0, 1, 1), TileMap({cells, 1})));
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
