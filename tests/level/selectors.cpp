// Selectors, inheritance and sources, on a level that is put together by hand.

#include "kit/harness.hpp"

namespace graze::test {
namespace {

using Indices = std::vector<std::uint32_t>;

/// Three objects, and then three cells with room for two shapes each.
LevelParts labelled_parts() {
  LevelParts parts;
  parts.labels = {{"Höhle", "indoors", {{"damp", "true"}}, no_index, true},
                  {"things", "", {{"friction", "0.50"}}, 0, true},
                  {"", "crate", {{"weight", "3"}}},
                  {"big one", "", {{"damp", "false"}}, 2},
                  {"", "door", {{"weight", "0"}}, 2},
                  {"ground", "", {}, no_index, true},
                  {"", "ledge"},
                  {"", "top"}};
  parts.objects = {{xywh(0, 0, 1, 1), {0, 7, 3}, 1, {5, 6}},
                   {xywh(2, 0, 1, 1), {Level::solid, 8, 4}, 1},
                   {xywh(4, 0, 0, 0), {0, 9}, 1, {4, 0}, true}};
  parts.outlines = {Outline(xywh(0, 0, 8, 2))};
  parts.tilesets = {{{}, {{no_index, {0, 1}}}, {{no_index, {0, 2, 6}}, {0, {0, 2, 6, 7}}}}};
  parts.maps = {{{1, 0, 2}, 3, {8, 8}, {0, 16}, 0, 5, {-4, 2}}};
  return parts;
}

Indices solids_of(const Level& level, std::uint32_t mask) {
  Indices hits;
  query(xywh(-99, -99, 200, 200), level, hits, mask);
  return hits;
}

TEST_CASE("a selector matches what a thing has or inherits, in any letter case") {
  const Level level(labelled_parts());
  CHECK(level.size() == 9);
  CHECK(level.find("LAYER=hÖhle") == Indices{0, 1, 2});
  CHECK(level.find("layer=ground") == Indices{3, 5, 8});
  CHECK(level.find("class=indoors") == Indices{0, 1, 2});
  CHECK(level.find("class=crate") == Indices{0});
  CHECK(level.find("class=ledge") == Indices{5, 8});
  CHECK(level.find("class=top") == Indices{8});
  CHECK(level.find("property=damp") == Indices{1, 2});
  CHECK(level.find("property=weight") == Indices{0});
  CHECK(level.find("property=weight:0") == Indices{1});
  CHECK(level.find("property=friction:0.5") == Indices{0, 1, 2});
  CHECK(level.find("value=1") == Indices{3});
  CHECK(level.find("layer=big one").empty());
  CHECK_THROWS_WITH((void)level.find("crate"), doctest::Contains("is no selector"));
}

TEST_CASE("both lists of selectors choose, one-way wins, and a marker is never solid") {
  const Level level(labelled_parts());
  const Level chosen = level.select({"layer=things", "class=ledge"}, {"class=top", "class=door"});
  CHECK(solids_of(chosen, Level::solid) == Indices{0, 5});
  CHECK(solids_of(chosen, Level::one_way) == Indices{1, 8});
  CHECK(solids_of(level.select({}, {"value=1"}), all_layers) == Indices{1, 3});
  CHECK_THROWS_WITH(
      (void)level.select({"class=crate", "class=lava"}),
      doctest::Contains(
          "\"class=lava\" matches nothing; the level offers class=crate, class=door,"));
}

TEST_CASE("an index leads back to its layer, its object or cell, its class and its properties") {
  Level level(labelled_parts());
  const LevelSource crate = level.source(0);
  CHECK((crate.layer == "things" && crate.group == "Höhle" && crate.name == "big one"));
  CHECK((crate.class_name == "crate" && crate.id == 7 && !crate.is_tile &&
         crate.position == Vec2{5, 6}));
  CHECK(level.properties(0) ==
        std::vector<Property>{{"damp", "false"}, {"friction", "0.50"}, {"weight", "3"}});
  CHECK((level.property(1, "weight") == "0" && !level.property(2, "weight")));

  const LevelSource top = level.source(8);
  CHECK((top.is_tile && top.column == -2 && top.row == 2 && top.tile == 2 &&
         top.class_name == "ledge"));
  CHECK(bounds(level[8]) == xywh(16, 16, 8, 2));
  CHECK((level.cell_at("ground", {8, 16}) == 4U && !level.cell_at("ground", {8, 24})));

  CHECK_THROWS_WITH(level.set_tile(0, 1), doctest::Contains("not a cell"));
  CHECK_THROWS_WITH(level.set_tile(4, 3), doctest::Contains("the value of a tile"));
  CHECK_THROWS_AS((void)level.source(9), std::invalid_argument);
  const Level before = level;
  level.set_tile(4, 2);
  CHECK((level.find("class=top") == Indices{7, 8} && before.find("class=top") == Indices{8}));
}

TEST_CASE("parts that refer to what they lack are refused") {
  const auto refuses = [](const char* cause, auto damage) {
    LevelParts parts = labelled_parts();
    damage(parts);
    CHECK_THROWS_WITH(Level{parts}, doctest::Contains(cause));
  };
  refuses("parent", [](LevelParts& parts) { parts.labels[1].parent = 1; });
  refuses("label", [](LevelParts& parts) { parts.objects[0].layer = 8; });
  refuses("outline", [](LevelParts& parts) { parts.outlines.clear(); });
  refuses("tileset", [](LevelParts& parts) { parts.maps[0].tileset = 1; });
  refuses("value of a cell", [](LevelParts& parts) { parts.maps[0].cells[1] = 3; });
  refuses("whole rows", [](LevelParts& parts) { parts.maps[0].columns = 2; });
}

TEST_CASE("a level's copy of a map keeps its flips and its empty cells") {
  const std::vector<std::uint32_t> cells{1, 0x80000001U, 0xFFFFFFFFU, 0x20000001U, 70000, 0};
  const std::array outlines{Outline(), Outline::polygon({{0, 0}, {8, 0}, {0, 4}})};
  const TileMap map({cells, 3, {8, 8}}, outlines, Flips::tiled);
  LevelParts parts;
  parts.add(map);
  const Level level(parts);
  CHECK(solids_of(level, Level::solid) == Indices{0, 1, 3, 4});
  for (int i = 0; i < 24 * 16; ++i) {
    const int row = i / 24;
    const Circle dot =
        circle(static_cast<float>(i % 24) + 0.4F, static_cast<float>(row) + 0.4F, 0.1F);
    CHECK(first(dot, level) == first(dot, map));
  }
}

}  // namespace
}  // namespace graze::test
