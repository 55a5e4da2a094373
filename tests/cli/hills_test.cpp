// A level whose slopes were drawn by eye, and miss their corners.

#include <doctest/doctest.h>

#include <ostream>
#include <string>

#include "../kit/walker.hpp"
#include "cli/io/files.hpp"
#include "harness.hpp"
#include "scene/outlines.hpp"

namespace graze::test {
namespace {

Vec2 point_of(const cli::Json& value) {
  return {levels::to_float(value.elements()[0]), levels::to_float(value.elements()[1])};
}

TEST_CASE("every body walks the hills level to the top and back without leaving the floor" *
          doctest::test_suite("data") * doctest::skip(!has_shared_data())) {
  const std::string path = shared_data("levels/hills.json");
  const cli::Json level = cli::parse_json(cli::read_file(path, cli::mebibyte), path);
  std::vector<Outline> outlines(100);
  for (const cli::Json& polygon : level.at("polygons").members()) {
    std::vector<Vec2> points;
    for (const cli::Json& point : polygon.elements()) points.push_back(point_of(point));
    outlines.at(std::stoul(polygon.key())) = Outline::polygon(points);
  }
  std::vector<int> cells;
  const std::vector<cli::Json> rows = level.at("rows").elements();
  for (const cli::Json& row : rows) {
    for (const cli::Json& cell : row.elements()) cells.push_back(static_cast<int>(cell.number()));
  }
  const float tile = levels::to_float(level.at("tile_size"));
  const TileMap map({cells, cells.size() / rows.size(), {tile, tile}, point_of(level.at("origin"))},
                    outlines);

  for (const Build build : all_builds) {
    for (const float speed : {0.3F, 1.0F, 4.7F, 12.0F}) {
      // The spawn is above a floating ledge, from whose end it falls to the ground.
      Walker body{point_of(level.at("spawn")), build, 50};
      while (body.feet.y < 1000) body.move({body.last.on_floor ? 5.0F : 0, 9}, {{map}});
      body.move({0, 99}, {{map}});
      const float start = body.feet.x;
      const MoveOptions options{.step_height = 2, .snap_distance = speed + 2};
      for (const float way : {1.0F, -1.0F}) {
        while (way > 0 ? body.feet.x < 1700 : body.feet.x > start) {
          INFO("build ", static_cast<int>(build), " at ", body.feet.x, ", by ", way * speed);
          REQUIRE(body.move({way * speed, 0.5F}, {{map}}, options).on_floor);
          REQUIRE(body.last.travel.x == doctest::Approx(way * speed).epsilon(0.01));
        }
        CHECK(body.feet.y == doctest::Approx(way > 0 ? 640 : 1024));
      }
    }
  }
}

}  // namespace
}  // namespace graze::test
