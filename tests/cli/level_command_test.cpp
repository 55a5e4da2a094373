// `graze level`, and the graze-scene files that it saves.

#include "level_support.hpp"

namespace graze::test {
namespace {

constexpr const char* small_level = GRAZE_SOURCE_DIR "/tests/cli/level.tmx";
constexpr const char* released_files = GRAZE_SOURCE_DIR "/tests/released/files/";

std::vector<std::string> choosing(std::vector<std::string> more) {
  more.insert(more.begin(), {"level", "--solid", "class=rock", small_level, "--solid", "class=ramp",
                             "--one-way", "class=platform"});
  return more;
}

void check_small_level(const Level& level) {
  CHECK(boxes_in(level, Level::one_way) == std::vector<Rect>{{{64, 8}, {96, 8}}});
  CHECK(boxes_in(level, Level::solid).size() == 8);
  CHECK((is_solid_at(level, 49, 3) && !is_solid_at(level, 62, 3) && !is_solid_at(level, 104, 1)));
  CHECK((level.source(0).name == "Zoë <\"1\">" && level.property(0, "lives") == "3"));
  CHECK(boxes_in(level.select({"class=ladder"})) == std::vector<Rect>{{{0, 0}, {16, 16}}});
}

TEST_CASE("level lists what a file offers") {
  const Outcome outcome = Sandbox().graze({"level", small_level});
  CHECK(outcome.status == 0);
  CHECK(has(outcome.out, "level.tmx: 6 solid and 0 one-way shapes\n"));
  CHECK(has(outcome.out, "  layer=ground\n  layer=things\n  class=ladder\n"));
  CHECK(has(outcome.out, "  property=lives\n  property=lives:3\n"));
  check_refused(Sandbox().graze({"level", small_level, "--solid", "layer=sky"}),
                {"layer=sky", "offers class=ladder"});
  check_refused(Sandbox().graze({"level", "none.tmx"}), {"none.tmx: cannot read"});
}

TEST_CASE("a saved level opens whole, saves to the same text, and can be collided") {
  const Sandbox sandbox;
  REQUIRE(sandbox.graze(choosing({"-o", "out.json", "--svg", "out.svg"})).status == 0);
  check_small_level(read_level(sandbox.path("out.json")));
  check_small_level(read_level(std::string(released_files) + "scene-3.json"));
  CHECK(sandbox.graze({"level", "out.json", "-o", "-"}).out == sandbox.read("out.json"));
  CHECK(has(sandbox.read("out.svg"), "8 solid and 1 one-way shapes"));
  CHECK(sandbox.graze(choosing({"-o", "out.json", "--svg", "out.svg"})).status == 0);

  const Outcome pairs = sandbox.graze({"collide", "out.json"});
  CHECK(has(pairs.out, "rects 4, circles 1, placed proxies 0, capsules 1, posed outlines 3"));
  CHECK(has(pairs.out, "circle-outline          1  [0,0]"));
}

TEST_CASE("level replaces neither its input nor a file of another kind") {
  const Sandbox sandbox;
  sandbox.write("mine.json", R"({"format": "graze-scene", "version": 1, "rects": [[0, 0, 1, 1]]})");
  check_refused(sandbox.graze(choosing({"-o", "mine.json"})), {"mine.json"});
  check_refused(sandbox.graze({"level", "mine.json", "-o", "mine.json"}), {"replace an input"});
  check_refused(sandbox.graze(choosing({"-o", "a", "--svg", "./a"})), {"another file"}, 2);
  CHECK(sandbox.files() == std::vector<std::string>{"mine.json"});
}

TEST_CASE("scenes of versions 1 and 2 open as levels, and keep their shapes when they are saved") {
  for (const char* name : {"scene-1.json", "scene-2.json"}) {
    const Sandbox sandbox;
    const std::string path = std::string(released_files) + name;
    REQUIRE(sandbox.graze({"level", path, "-o", "out.json"}).status == 0);
    const std::vector<Rect> boxes = boxes_in(read_level(path));
    CHECK(boxes.size() > 2);
    CHECK(boxes_in(read_level(sandbox.path("out.json"))) == boxes);
  }
}

TEST_CASE("a damaged level in a scene names its place") {
  const auto check = [](const std::string& keys, const std::string& cause) {
    check_level_refused({{"map", R"({"format": "graze-scene", "version": 3, )" + keys + "}"}},
                        cause);
  };
  check(R"("labels": [{"parent": 0}])", "labels[0].parent: there is none to pick");
  check(R"("objects": [{"role": "soft"}])", "objects[0].role: expected");
  check(R"("objects": [{}])", "objects[0]: expected exactly one of");
  check(R"("tilesets": [[[]]], "maps": [{"tileset": 0, "rows": ["0,0", "0"]}])",
        "maps[0].rows[1]: every row");
  check(R"("tilesets": [[[]]], "maps": [{"tileset": 0, "rows": ["0,1"]}])", "not in the tileset");
}

}  // namespace
}  // namespace graze::test
