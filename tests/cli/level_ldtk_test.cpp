// LDtk's files, with answers worked out on paper.

#include "level_support.hpp"

namespace graze::test {
namespace {

/// 2 x 1 cells of 8, and a door that stands on (12, 8).
constexpr const char* room_layers = R"("layerInstances": [
  {"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "entityInstances": [
    {"__identifier": "Door", "iid": "d1", "px": [12, 8], "__pivot": [0.5, 1], "width": 2, "height": 6,
     "fieldInstances": [{"__identifier": "keys", "__value": ["red"]}, {"__identifier": "open", "__value": null}]}]},
  {"__identifier": "Art", "__type": "Tiles"},
  {"__identifier": "Ground", "__type": "IntGrid", "layerDefUid": 4, "__cWid": 2, "__cHei": 1, "__gridSize": 8,
   "__pxTotalOffsetY": 1, "intGridCsv": [3, 1]}])";

std::string room(const std::string& name, const std::string& place,
                 const std::string& layers = room_layers) {
  return R"({"identifier": ")" + name + R"(", "pxWid": 16, "pxHei": 10, )" + place + ", " + layers +
         "}";
}

std::string project(const std::string& world) {
  return R"({"defs": {"layers": [{"__type": "IntGrid", "uid": 4, "intGridValuesGroups": [{"uid": 1, "identifier": "walls"}],
      "intGridValues": [{"value": 3, "identifier": "stone", "groupUid": 1}, {"value": 1, "identifier": "ladder"}]}]}, )" +
         world + "}";
}

std::string world_of(const std::string& layout) {
  return R"("worldLayout": ")" + layout + R"(", "levels": [)" +
         room("A", R"("worldX": -40, "worldY": 5)") + ", " +
         room("Cellar", R"("worldX": 0, "worldY": 0, "worldDepth": -1)") + ", " +
         room("B", R"("worldX": 100, "worldY": 0)",
              R"("externalRelPath": "rooms/B.ldtkl", "layerInstances": null)") +
         "]";
}

Files world_files(const std::string& world) {
  return {{"map", project(world)}, {"rooms/B.ldtkl", room("B", R"("worldX": -1, "worldY": -1)")}};
}

TEST_CASE("the rooms of each world layout lie where LDtk lays them") {
  const auto stones_in = [](const std::string& world, int depth = 0) {
    std::vector<Vec2> corners;
    for (const Rect& box : boxes_in(level_in(world_files(world), {{"value=walls"}, {}, depth})))
      corners.push_back(box.min);
    return corners;
  };
  CHECK(stones_in(world_of("Free")) == std::vector<Vec2>{{-40, 6}, {100, 1}});
  CHECK(stones_in(world_of("GridVania"), -1) == std::vector<Vec2>{{0, 1}});
  CHECK(stones_in(world_of("LinearHorizontal")) == std::vector<Vec2>{{0, 1}, {16, 1}});
  CHECK(stones_in(R"("levels": [], "worlds": [{)" + world_of("LinearVertical") + "}, {}]") ==
        std::vector<Vec2>{{0, 1}, {0, 11}});
  check_level_refused(world_files(world_of("Free")), "the world has levels at -1, 0", {.depth = 2});
}

TEST_CASE("an IntGrid value is chosen by its name, number or group, and an entity by its class") {
  const Level level =
      level_in(world_files(world_of("Free")), {{"value=STONE", "class=door"}, {"value=1"}});
  CHECK(boxes_in(level, Level::one_way) ==
        std::vector<Rect>{{{-32, 6}, {-24, 14}}, {{108, 1}, {116, 9}}});
  CHECK(bounds(level[0]) == Rect{{-29, 7}, {-27, 13}});
  CHECK(level.properties(0) ==
        std::vector<Property>{{"keys", "1"}, {"keys.0", "red"}, {"open", ""}});
  const LevelSource ladder = level.source(level.find("value=ladder").at(1));
  CHECK((ladder.name == "ladder" && ladder.layer == "Ground" && ladder.group == "B" &&
         ladder.column == 1));
  check_level_refused(world_files(world_of("Free")), "value=ladder, value=stone, value=walls");
}

TEST_CASE("a room's file that is missing, circular or given alone is named") {
  Files files = world_files(world_of("Free"));
  check_level_refused({{"map", files["rooms/B.ldtkl"]}}, "give the project's .ldtk file");
  files["rooms/B.ldtkl"] = R"({"externalRelPath": "B.ldtkl"})";
  check_level_refused(files, "rooms/B.ldtkl: it names rooms/B.ldtkl, which leads back");
  files.erase("rooms/B.ldtkl");
  check_level_refused(files, "rooms/B.ldtkl: cannot read");
}

}  // namespace
}  // namespace graze::test
