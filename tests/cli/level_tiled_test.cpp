// Tiled's files, with answers worked out on paper. Python's zlib and base64 packed the cells.

#include "level_support.hpp"

namespace graze::test {
namespace {

using Boxes = std::vector<Rect>;

/// Tile 1 fills its cell, tile 2 has its left half, and tile 3 has no collision shape.
constexpr const char* tileset_body = R"( name="t" tilewidth="10" tileheight="10" tilecount="3">
 <tile id="0" type="rock"><objectgroup><object width="10" height="10"/></objectgroup></tile>
 <tile id="1" class="post"><properties><property name="hard" type="bool" value="true"/></properties>
  <objectgroup><object width="5" height="10"/></objectgroup></tile>
</tileset>)";

std::string tmx(const std::string& layers, const std::string& grid = "orientation='orthogonal'") {
  return "<map " + grid +
         " width='3' height='2' tilewidth='10' tileheight='10'><tileset firstgid='1'" +
         tileset_body + layers + "</map>";
}

std::string tile_layer(const std::string& data) {
  return "<layer name='ground' width='3' height='2'><data " + data + "</data></layer>";
}

std::string object_layer(const std::string& objects) {
  return "<objectgroup name='things'>" + objects + "</objectgroup>";
}

TEST_CASE("every encoding of a tile layer gives the same tiles") {
  const Boxes wanted{{{0, 0}, {10, 10}}, {{15, 10}, {20, 20}}, {{20, 10}, {30, 20}}};
  for (const char* data :
       {"encoding='csv'>\r\n1,0,0,\r\n0, 2147483650,1\r\n",
        "><tile gid='1'/><tile/><tile gid='0'/><tile/><tile gid='2147483650'/><tile gid='1'/>",
        "encoding='base64'>\n  AQAAAAAAAAAAAAAAAAAAAAIAAIABAAAA\n",
        "encoding='base64' compression='zlib'>eJxjZEAFTAwMDYxAGgACxACF",
        "encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkQAVMDAwNjEAaAI1/m2kYAAAA",
        "encoding='base64' compression='zstd'>KLUv/SAYwQAAAQAAAAAAAAAAAAAAAAAAAAIAAIABAAAA"}) {
    INFO(std::string(data));
    const std::string text = tmx(tile_layer(data));
    CHECK(boxes_in(level_in({{"map", text}})) == wanted);
    CHECK(boxes_in(level_in({{"map", widened(text, 2, true)}})) == wanted);
    for (std::size_t size = 0; size < text.size(); size += 7)
      check_level_refused({{"map", text.substr(0, size)}}, "map: ");
  }
  for (const char* data :
       {R"("data": [1, 0, 0, 0, 2147483650, 1])",
        R"("encoding": "base64", "compression": "zlib", "data": "eJxjZEAFTAwMDYxAGgACxACF")"}) {
    const std::string text =
        R"({"tilewidth": 10, "tileheight": 10, "tilesets": [{"firstgid": 1, "source": "sets\\t.tsx"}],
        "layers": [{"type": "tilelayer", "width": 3, "height": 2, )" +
        std::string(data) + "}]}";
    CHECK(boxes_in(level_in(
              {{"map", text}, {"sets/t.tsx", std::string("<tileset") + tileset_body}})) == wanted);
  }
}

TEST_CASE("the JSON of Tiled 1.0 has its tiles and properties in objects") {
  const Level level =
      level_in({{"map", R"({"tilewidth": 10, "tileheight": 10, "tilesets": [{"firstgid": 5,
      "tilewidth": 10, "tileheight": 30, "tiles": {"1": {"type": "tree"}}, "tileproperties": {"1": {"age": 3}}}],
      "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [5, 6], "properties": {"wet": true}}]})"}},
               {{"class=tree"}});
  CHECK(boxes_in(level) == Boxes{{{10, -20}, {20, 10}}});
  CHECK(level.properties(1) == std::vector<Property>{{"age", "3"}, {"wet", "true"}});
}

TEST_CASE("each kind of object has its shape, and points, text and empty ones are never solid") {
  const Level level = level_in({{"map", tmx(object_layer(R"(
      <object id="1" x="1" y="2" width="3" height="4" rotation="90"/>
      <object id="2" x="10" y="0" width="4" height="4"><ellipse/></object>
      <object id="3" x="20" y="0" width="4" height="10"><capsule/></object>
      <object id="4" x="30" y="0" width="8"/>
      <object id="5" x="40" y="0"><polyline points="0,0 8,0 8,8"/></object>
      <object id="6" x="50" y="0"><polygon points="0,0 8,8 8,0 0,8"/></object>
      <object id="7" x="60" y="0" name="spawn"><point/></object>
      <object id="8" x="70" y="0" width="9" height="9"><text>hello</text></object>
      <object id="9" x="80" y="0"/>)"))}},
                               {{"layer=things"}});
  CHECK(boxes_in(level).size() == 6);
  CHECK(*level[0].get_if<Rect>() == Rect{{-3, 2}, {1, 5}});
  CHECK(*level[1].get_if<Circle>() == Circle{{12, 2}, 2});
  CHECK(*level[2].get_if<Capsule>() == Capsule{{22, 2}, {22, 8}, 2});
  CHECK(*level[3].get_if<Capsule>() == Capsule{{30, 0}, {38, 0}, 0});
  CHECK((is_solid_at(level, 48, 4) && !is_solid_at(level, 46, 2)));
  CHECK((is_solid_at(level, 51, 4) && is_solid_at(level, 57, 4) && !is_solid_at(level, 54, 1)));
  CHECK((level.source(6).name == "spawn" && level.source(6).position == Vec2{60, 0}));
}

TEST_CASE("class and properties come from the object, its template, its tile and its layers") {
  const Files files{
      {"map",
       tmx(R"(<group name="g"><properties><property name="size" value="layer"/></properties>)" +
           object_layer(R"(<object id="1" template="t/post.tx" x="0" y="20"/>
          <object id="2" template="t/post.tx" x="30" y="40" type="gate" height="40">
           <properties><property name="hard" type="bool" value="false"/><property name="note">two
lines</property><property name="path" type="class"><properties><property name="to" value="3"/></properties>
           </property></properties></object>)") +
           "</group>")},
      {"t/post.tx",
       R"(<template><tileset firstgid="7" source="../set.tsx"/><object name="p" gid="8" width="20"
          height="20"><properties><property name="size" value="big"/></properties></object></template>)"},
      {"set.tsx", std::string("<tileset") + tileset_body}};
  const Level level = level_in(files, {.one_way = {"property=hard"}});
  CHECK(boxes_in(level, Level::one_way) == Boxes{{{0, 0}, {10, 20}}});
  CHECK(boxes_in(level, Level::solid) == Boxes{{{30, 0}, {40, 40}}});
  CHECK((level.source(0).class_name == "post" && level.source(1).class_name == "gate" &&
         level.source(1).name == "p"));
  CHECK(level.properties(1) == std::vector<Property>{{"hard", "false"},
                                                     {"note", "two\nlines"},
                                                     {"path", "true"},
                                                     {"path.to", "3"},
                                                     {"size", "big"}});
}

TEST_CASE("a tile's collision shapes may be chosen by their own classes") {
  const std::string map =
      R"(<map tilewidth="10" tileheight="10"><tileset firstgid="1" tilewidth="10" tileheight="10">
      <tile id="0"><objectgroup><object type="leg" width="2" height="10"/><object type="top" width="10" height="1"/>
      <object name="other" type="leg" x="6" width="2" height="10"/></objectgroup></tile></tileset>
      <layer width="1" height="1"><data encoding="csv">1</data></layer></map>)";
  const Level level = level_in({{"map", map}}, {{"class=leg"}, {"class=top"}});
  CHECK(boxes_in(level, Level::solid) == Boxes{{{0, 0}, {8, 10}}});
  CHECK(boxes_in(level, Level::one_way) == Boxes{{{0, 0}, {10, 1}}});
}

TEST_CASE("tiles that scale to the grid, and collision shapes on an isometric grid") {
  const std::string map = R"(<map tilewidth="20" tileheight="10">
      <tileset firstgid="1" tilewidth="40" tileheight="40" tilerendersize="grid" fillmode="preserve-aspect-fit"/>
      <tileset firstgid="2" tilewidth="20" tileheight="30"><grid orientation="isometric" width="20" height="10"/>
      <tile id="0"><objectgroup><object width="10" height="5"/></objectgroup></tile></tileset>
      <layer name="a" width="2" height="1"><data encoding="csv">1,2</data></layer></map>)";
  CHECK(boxes_in(level_in({{"map", map}}, {{"layer=a"}})) ==
        Boxes{{{5, 0}, {15, 10}}, {{25, 0}, {40, 7.5F}}});
}

TEST_CASE("off an orthogonal grid a tile fills its diamond or hexagon, and knows its cell") {
  const std::string layer = tile_layer("encoding='csv'>0,0,0,0,0,3");
  const std::pair<const char*, Rect> cases[] = {
      {"orientation='isometric'", {{10, 15}, {20, 25}}},
      {"orientation='staggered' staggeraxis='y' staggerindex='odd'", {{25, 5}, {35, 15}}},
      {"orientation='hexagonal' hexsidelength='4' staggeraxis='x' staggerindex='even'",
       {{14, 15}, {24, 25}}}};
  for (const auto& one : cases) {
    INFO(std::string(one.first));
    const auto& [grid, box] = one;
    Level level = level_in({{"map", tmx(layer, grid)}}, {{"layer=ground"}});
    CHECK(boxes_in(level) == Boxes{box});
    CHECK(!is_solid_at(level, box.min.x + 1, box.min.y + 1));
    const std::uint32_t cell = level.cell_at("ground", {box.min.x + 5, box.min.y + 5}).value();
    CHECK((level.source(cell).column == 2 && level.source(cell).row == 1 &&
           level.source(cell).id == 3));
    CHECK(level.cell_at("ground", {box.min.x + 1, box.min.y + 1}) != cell);
    level.set_tile(cell, 0);
    CHECK(boxes_in(level).empty());
  }
}

TEST_CASE("chunks that lie far apart keep their places, and take little memory") {
  const Level level =
      level_in({{"map", tmx("<layer width='9' height='9'><data encoding='csv'/></layer>" +
                                tile_layer(R"(encoding='csv'>
      <chunk x="-100000" y="-7" width="2" height="1">0,1</chunk><chunk x="90000" y="80000" width="1" height="1">1</chunk>)"),
                            "infinite='1'")}});
  CHECK(boxes_in(level) ==
        Boxes{{{-999990, -70}, {-999980, -60}}, {{900000, 800000}, {900010, 800010}}});
  CHECK((level.size() == 3 && level.source(1).column == -99999 && level.source(1).row == -7));
}

TEST_CASE("a file that is missing, damaged or circular is named") {
  const auto naming = [](const std::string& source) {
    return "<map tilewidth='8' tileheight='8'><tileset firstgid='1' source='" + source +
           "'/></map>";
  };
  check_level_refused({}, "map: cannot read");
  check_level_refused({{"map", naming("a.tsx")}},
                      "a.tsx: cannot read: there is no such file; map names it");
  check_level_refused({{"map", naming("a.tsx")}, {"a.tsx", "<tileset"}}, "a.tsx: line 1");
  check_level_refused({{"map", naming("map")}}, "in a circle");
  check_level_refused(
      {{"map", naming("a.tsx")},
       {"a.tsx",
        "<tileset tilewidth='8' tileheight='8'><tile id='0'><objectgroup>"
        "<object template='b.tx'/></objectgroup></tile></tileset>"},
       {"b.tx", "<template><tileset firstgid='1' source='a.tsx'/><object/></template>"}},
      "b.tx: it names a.tsx, which leads back to it in a circle");
  check_level_refused({{"map", "<tileset/>"}}, "not a Tiled map");
  check_level_refused({{"map", tmx("", "orientation='oblique'")}}, "\"oblique\" is not orthogonal");
  check_level_refused({{"map", tmx(tile_layer("encoding='csv'>1,1,1"))}},
                      "expected 6 cells, found 3");
  check_level_refused({{"map", tmx(tile_layer("encoding='csv'>1,1,-1"))}},
                      "cell 3 is not a whole number");
  check_level_refused({{"map", tmx(tile_layer("encoding='base64'>AA*A"))}}, "not valid Base64");
  check_level_refused({{"map", tmx(object_layer("<object x='1,5'/>"))}}, "\"x\" must be a number");
  check_level_refused({{"map", tmx(object_layer("<object/>"))}},
                      "map: nothing is solid; the level offers class=post");
  check_level_refused({{"map", tmx(object_layer(""))}}, "layer=things", {{"layer=walls"}});
}

TEST_CASE("a map that is past a limit is refused before its memory is taken") {
  check_level_refused(
      {{"map", tmx("<layer width='100000' height='100000'><data encoding='csv'/></layer>")}},
      "more than the limit of 16777216 cells");
  check_level_refused(
      {{"map",
        tmx(tile_layer(
            "encoding='base64' "
            "compression='zlib'>"
            "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
            "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAVwOGrwAB"))}},
      "does not hold 6 cells");
  std::string groups;
  for (int i = 0; i < 30; ++i) groups.insert(0, "<group>").append("</group>");
  check_level_refused({{"map", tmx(groups)}}, "nested deeper than the limit of 24 groups");

  std::string points;
  std::string copies;
  for (int i = 0; i < 20000; ++i)
    points.append(std::to_string(i)).append(i % 2 == 0 ? ",0 " : ",1 ");
  for (int i = 0; i < 20000; ++i) copies += "<object template='a.tx'/>";
  check_level_refused(
      {{"map", tmx(object_layer(copies))},
       {"a.tx", "<template><object><polyline points='" + points + "'/></object></template>"}},
      "points of shapes");
}

}  // namespace
}  // namespace graze::test
