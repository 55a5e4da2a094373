// What `move_and_slide` shares with `slide`. y points up.

#include "kit/harness.hpp"

namespace graze::test {
namespace {

/// Calls `body(at)`, where `at(corner)` is a shape that fills a unit square from there.
template <class Body>
void for_unit_bodies(Body body) {
  const Outline square(xywh(0, 0, 1, 1));
  std::vector<Vec2> points;
  for (const Vec2 point : {Vec2{4, 0},
                           {6, 0.5F},
                           {7.5F, 2},
                           {8, 4},
                           {7.5F, 6},
                           {6, 7.5F},
                           {4, 8},
                           {2, 7.5F},
                           {0.5F, 6},
                           {0, 4},
                           {0.5F, 2},
                           {2, 0.5F}})
    points.push_back({point.x / 8, point.y / 8});
  const Outline twelve_sided = Outline::polygon(points);
  for (int kind = 0; kind < 4; ++kind) {
    INFO("kind ", kind);
    body([&](Vec2 at) -> ShapeRef {
      if (kind == 0) return xywh(at.x, at.y, 1, 1);
      if (kind == 1) return circle(at.x + 0.5F, at.y + 0.5F, 0.5F);
      return (kind == 2 ? square : twelve_sided).at(at);
    });
  }
}

/// Among still solids and one platform that has just `moved` to `platform`.
MoveResult move_with(const ShapeRef& body, Vec2 delta, const std::vector<Rect>& solids,
                     const Rect& platform, Vec2 moved, bool one_way = false) {
  return move_and_slide(
      body, delta, {{solids}, {std::span(&platform, 1), all_layers, one_way, moved.x, moved.y}});
}

TEST_CASE("a body follows its diagonal into a corner, and names what it met") {
  const std::array room{xywh(-99, -1, 200, 1), xywh(9, 0, 1, 5), xywh(3, 7.5F, 1, 9)};
  for_unit_bodies([&](auto at) {
    const MoveResult end = move_and_slide(at({0, 8}), {1000, -2000}, room);
    CHECK(end.travel == Vec2{8, -8});
    CHECK((end.on_floor && end.on_wall_right && !end.on_wall_left && !end.on_ceiling));
    CHECK(end.wall_normal == Vec2{-1, 0});
    REQUIRE(end.hits.size() == 2);
    CHECK(end.hits[0] == MoveHit{0, 0, {0, 1}});
    CHECK(end.hits[1] == MoveHit{0, 1, {-1, 0}});
  });
}

TEST_CASE("a body of a tile's size enters every shaft of one tile, and keeps its line") {
  constexpr std::size_t length = 1000;
  for (const float tile : {0.1F, 0.7F, 16.0F}) {
    for (std::size_t gap = 1; gap + 1 < length; ++gap) {
      INFO("gap ", gap, " in tiles of ", tile);
      std::vector<std::uint8_t> cells(length, 1);
      cells[gap] = 0;
      const TileView row{cells, length, {tile, tile}};
      const float line = tile_rect(row, gap).min.x;
      for (const bool round : {false, true}) {
        float y = 1.5F * tile;
        for (int frame = 0; frame < 6; ++frame) {
          const ShapeRef body = round ? ShapeRef(circle(line + tile / 2, y + tile / 2, tile / 2))
                                      : xywh(line, y, tile, tile);
          const MoveResult end = move_and_slide(body, {0, -0.4F * tile}, row);
          REQUIRE_FALSE((end.crushed || end.on_floor));
          if (!round) REQUIRE(end.travel.x == 0);
          y += end.travel.y;
        }
        REQUIRE(y < -0.8F * tile);
      }
    }
  }
  const std::array narrow{xywh(0, -64, 16, 64), xywh(31.9998F, -64, 16, 64)};
  CHECK(move_and_slide(xywh(16, 4, 16, 16), {0, -30}, narrow).travel == Vec2{0, -4});
}

TEST_CASE("a body without width stands on a seam, and a point does not pass a line") {
  const std::array floor{xywh(0, -1, 1, 1), xywh(1, -1, 1, 1)};
  const std::array line{Capsule{{-9, 0}, {9, 0}, 0}};
  for (const ShapeRef& body : {ShapeRef(xywh(1, 2, 0, 1)), ShapeRef(circle(1, 2, 0)),
                               ShapeRef(Capsule{{1, 2}, {1, 3}, 0})}) {
    for (const TargetsRef& solids : {TargetsRef(floor), TargetsRef(line)}) {
      const MoveResult end = move_and_slide(body, {0, -9}, solids);
      CHECK(end.on_floor);
      CHECK(end.travel.y == doctest::Approx(-2).epsilon(1e-4));
      CHECK(move_and_slide(translated(body, end.travel), {0.5F, -9}, solids).travel.y > -1e-4F);
    }
  }
}

TEST_CASE("a one-way platform stops only a body that comes down on it") {
  const std::array ledge{xywh(0, 4, 2, 1), xywh(2, 4, 7, 1)};
  const std::array groups{Solids{.shapes = ledge, .one_way = true}};
  for_unit_bodies([&](auto at) {
    CHECK(move_and_slide(at({1, 9}), {0, -9}, groups).travel == Vec2{0, -4});
    CHECK(move_and_slide(at({1, 0}), {0, 9}, groups).travel == Vec2{0, 9});
    CHECK(move_and_slide(at({-3, 4}), {5, 0}, groups).travel == Vec2{5, 0});
    CHECK(move_and_slide(at({0.5F, 4.9F}), {2, -0.01F}, groups).travel == Vec2{2, -0.01F});
    CHECK_FALSE(move_and_slide(at({1, 0}), {0, 5}, groups).on_floor);
    CHECK(move_and_slide(at({1, 5}), {0, -1e-6F}, groups).travel == Vec2{0, 0});
    const MoveResult dropped =
        move_and_slide(at({1, 5}), {0, -0.5F}, groups, {.snap_distance = 1, .drop_through = true});
    CHECK(dropped.travel == Vec2{0, -0.5F});
    CHECK_FALSE(dropped.on_floor);
  });
}

TEST_CASE("platforms catch, carry and push a body") {
  const Rect platform = xywh(-2, -3, 10, 1);
  for_unit_bodies([&](auto at) {
    const MoveResult caught =
        move_with(at({0, 10.5F}), {0, -0.25F}, {}, xywh(-5, 11, 10, 1), {0, 2}, true);
    CHECK(caught.travel == Vec2{0, 1.5F});
    CHECK(caught.floor_group == 1);
    CHECK(move_with(at({0, 0}), {0.5F, 0}, {}, platform, {3, -2}).travel == Vec2{3.5F, -2});
    CHECK(move_with(at({0, 0}), {0, 1}, {}, platform, {3, -2}).travel == Vec2{3, -1});
    const MoveResult stopped =
        move_with(at({0, 0}), {0, -1}, {xywh(2, -9, 1, 20)}, platform, {3, -2});
    CHECK(stopped.travel == Vec2{1, -2});
    CHECK_FALSE(stopped.crushed);
    CHECK(move_with(at({0, 0}), {0, 0}, {}, xywh(20, -5, 0.5F, 10), {30, 0}).travel ==
          Vec2{20.5F, 0});
    CHECK(move_with(at({0, 0}), {40, 0}, {}, xywh(20, -5, 0.5F, 10), {30, 0}).travel ==
          Vec2{40, 0});
  });
}

TEST_CASE("a solid platform crushes a body against a ceiling, and a one-way one passes through") {
  const std::vector ceiling{xywh(-9, 2, 20, 1)};
  for_unit_bodies([&](auto at) {
    for (const bool one_way : {false, true}) {
      const MoveResult end =
          move_with(at({0, 0}), {0, 0}, ceiling, xywh(-5, 4, 10, 1), {0, 5}, one_way);
      CHECK(end.crushed == !one_way);
      CHECK(end.travel == Vec2{0, 1});
    }
    CHECK_FALSE(move_with(at({0, 0}), {0, 0}, ceiling, xywh(-5, 0, 10, 1), {0, 1}).crushed);
  });
}

TEST_CASE("a crushed body stays crushed, and where it is, until the solid leaves") {
  const std::vector floor{xywh(-9, -1, 20, 1)};
  for_unit_bodies([&](auto at) {
    for (const float width : {1.25F, 20.0F}) {
      for (const float lowest : {0.5F, 0.0F}) {
        float bottom = 1.25F;
        for (int frame = 0; frame < 20; ++frame) {
          const float move = frame >= 12 ? 0.25F : bottom > lowest ? -0.25F : 0;
          bottom += move;
          INFO("a press ", width, " wide at ", bottom, " in frame ", frame);
          const MoveResult end = move_with(at({0, 0}), {0, -0.1F}, floor,
                                           xywh(0.5F - width / 2, bottom, width, 3.5F), {0, move});
          CHECK(end.travel == Vec2{0, 0});
          CHECK(end.crushed == (bottom < 1));
        }
      }
    }
  });
}

TEST_CASE("a body that starts inside is pushed out first, or is crushed deep in rock") {
  const std::vector<std::uint8_t> cells(25, 1);
  const TileView rock{cells, 5};
  const std::array corner{xywh(-9, -1, 20, 1), xywh(0.75F, 0, 2, 5)};
  for_unit_bodies([&](auto at) {
    CHECK(move_and_slide(at({1.5F, 4.75F}), {1, 0}, rock).travel == Vec2{1, 0.25F});
    CHECK(move_and_slide(at({0, 0}), {0, 0}, corner).travel == Vec2{-0.25F, 0});
    CHECK(move_and_slide(at({0, -0.25F}), {0, 0}, corner).travel == Vec2{-0.25F, 0.25F});
    const MoveResult buried = move_and_slide(at({2, 2}), {1, 0}, rock);
    CHECK(buried.crushed);
    CHECK(buried.travel == Vec2{0, 0});
  });
}

TEST_CASE("a body takes no move that is not finite, and any that is") {
  const std::array floor{Rect{{-inf, -inf}, {inf, 0}}};
  for_unit_bodies([&](auto at) {
    CHECK(move_and_slide(at({0, 0}), {nan, -1}, floor) ==
          move_and_slide(at({0, 0}), {0, 0}, floor));
    CHECK(move_and_slide(at({0, 0}), {1, -inf}, floor).on_floor);
    CHECK(move_and_slide(at({nan, 0}), {1, 1}, floor) == MoveResult{});
    CHECK(move_and_slide(at({0, 3}), {0, -3e38F}, floor).travel == Vec2{0, -3});
  });
}

}  // namespace
}  // namespace graze::test
