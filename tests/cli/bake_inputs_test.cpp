#include "bake_support.hpp"

namespace graze::test {
namespace {

/// A shape without symmetry, upright at (1, 0) and turned clockwise at (4, 1).
std::string sheet_png() {
  return png_of({".##.....",  //
                 ".......#",  //
                 "....#..#",  //
                 "..#....."});
}

const char* const both_frames =
    "upright 9x8 [3 1 5 2][4 4 5 5]\n"
    "turned 9x8 [3 1 5 2][4 4 5 5]\n";

const std::string trim = R"("trimmed": true, "spriteSourceSize": {"x": 3, "y": 1, "w": 2, "h": 4},
                            "sourceSize": {"w": 9, "h": 8})";
const std::string upright = R"("frame": {"x": 1, "y": 0, "w": 2, "h": 4}, )" + trim;
const std::string turned = R"("frame": {"x": 4, "y": 1, "w": 2, "h": 4}, "rotated": true, )" + trim;
const std::string hash = R"({"upright": {)" + upright + R"(}, "turned": {)" + turned + "}}";
const std::string array =
    R"([{"filename": "upright", )" + upright + R"(}, {"filename": "turned", )" + turned + "}]";

std::string json_atlas(const std::string& frames, const std::string& image = "sheet.png") {
  return R"({"frames": )" + frames + R"(, "meta": {"image": ")" + image + "\"}}";
}

std::string xml_atlas(const std::string& elements) {
  return "<TextureAtlas imagePath='sheet.png'>\n" + elements + "</TextureAtlas>";
}

const std::string xml = xml_atlas(R"(
  <SubTexture name="upright" x="1" y="0" width="2.0" height="4"
              frameX="-3" frameY="-1" frameWidth="9" frameHeight="8"/>
  <SubTexture name="turned" x="4" y="1" width="4" height="2" rotated="true"
              frameX="-3" frameY="-1" frameWidth="9" frameHeight="8"/>)");

struct WithSheet : Sandbox {
  WithSheet() { write("sheet.png", sheet_png()); }

  std::string text_of(const std::string& name, const std::string& atlas) const {
    write(name, atlas);
    return baked_text(*this, {name});
  }
  void check_atlas_refused(const std::string& name, const std::string& atlas, Lines parts) const {
    write(name, atlas);
    parts.push_back(name);
    check_refused(run_bake(*this, {name}), parts);
  }
};

std::string as_utf16(const std::string& text) { return "\xFF\xFE" + widened(text, 2, false); }

TEST_CASE_FIXTURE(WithSheet, "trimmed and rotated frames bake upright in the untrimmed frame") {
  CHECK(text_of("hash.json", json_atlas(hash)) == both_frames);
  CHECK(text_of("array.json", json_atlas(array)) == both_frames);
  CHECK(text_of("phaser.json", R"({"textures": [{"image": "sheet.png", "frames": )" + array +
                                   "}]}") == both_frames);
  CHECK(text_of("starling.xml", xml) == both_frames);
  CHECK(text_of("generic.xml", xml_atlas(R"(
    <sprite n="upright" x="1" y="0" w="2" h="4" oX="3" oY="1" oW="9" oH="8"/>
    <sprite n="turned" x="4" y="1" w="4" h="2" oX="3" oY="1" oW="9" oH="8" r="y"/>)")) ==
        both_frames);
}

TEST_CASE_FIXTURE(WithSheet, "an atlas reads the same in UTF-16 and with a byte order mark") {
  CHECK(text_of("a.json", as_utf16(json_atlas(hash))) == both_frames);
  CHECK(text_of("a.XML", as_utf16(xml)) == both_frames);
  CHECK(text_of("a.xml", widened(xml, 4, true)) == both_frames);
  CHECK(text_of("b.xml", "\xEF\xBB\xBF<?xml version='1.0' encoding='UTF-16'?>" + xml) ==
        both_frames);
}

TEST_CASE_FIXTURE(WithSheet, "an atlas may quote its numbers") {
  CHECK(
      text_of("a.json", json_atlas(R"({"a": {"frame": {"x":"2", "y":"2", "w":"1", "h":"2"}}})")) ==
      "a 1x2 [0 1 1 2]\n");
  check_atlas_refused("a.json", json_atlas(R"({"a": {"frame": {"x": "N/A"}}})"), {"frame.x"});
}

TEST_CASE_FIXTURE(WithSheet, "an atlas finds its image by a Windows path, or beside itself") {
  CHECK(text_of("sub/a.json", json_atlas(hash, R"(..\\sheet.png)")) == both_frames);
  CHECK(text_of("a.json", json_atlas(hash, R"(C:\\art\\sheet.png)")) == both_frames);
  CHECK(text_of("sheet.json", R"({"frames": )" + hash + "}") == both_frames);
  check_atlas_refused("a.json", json_atlas(hash, "gone.png"), {"cannot find", "gone.png"});
}

TEST_CASE_FIXTURE(WithSheet, "an atlas whose image is gone uses its namesake, with a warning") {
  text_of("sheet.json", json_atlas(hash));
  const std::string expected = read("out.json");
  write("sheet.json", json_atlas(hash, "gone.png"));
  CHECK(run_bake(*this, {"sheet.json", "sheet.png"}).err ==
        "graze: warning: sheet.json: cannot find its image gone.png, so sheet.png is used\n");
  CHECK(read("out.json") == expected);

  const std::string page = R"({"image": "gone.png", "frames": )" + array + "}";
  check_atlas_refused("sheet.json", "{\"textures\": [" + page + "," + page + "]}", {"gone.png"});
}

TEST_CASE_FIXTURE(WithSheet, "a name is read in the encoding that its XML declares, or refused") {
  const std::string atlas =
      xml_atlas("<SubTexture name='caf\xE9' x='1' y='0' width='1' height='1'/>");
  const std::string expected = "caf\xC3\xA9 1x1 [0 0 1 1]\n";
  CHECK(text_of("a.xml", "<?xml version='1.0' encoding='ISO-8859-1'?>" + atlas) == expected);
  CHECK(text_of("a.xml", as_utf16(atlas)) == expected);
  check_atlas_refused("a.xml", "<?xml version='1.0' encoding='windows-1251'?>" + atlas,
                      {"line 2, column 1", "save the file as UTF-8"});
  check_atlas_refused("a.json", json_atlas(R"({"\udc00": {)" + upright + "}}"), {});
}

TEST_CASE_FIXTURE(WithSheet, "a frame with fractions covers all that its solid texels reach") {
  const auto frame = [&](const std::string& attributes) {
    return text_of("a.xml", xml_atlas("<SubTexture name='a' " + attributes + "/>"));
  };
  // Half of the texel (2, 0) is in the frame.
  CHECK(frame("x='0' y='0' width='2.5' height='1'") == "a 3x1 [1 0 3 1]\n");
  // The texel (4, 2) is drawn from (0.5, 0.5) to (1.5, 1.5).
  CHECK(frame("x='3.5' y='1.5' width='3' height='2'") == "a 3x2 [0 0 2 2]\n");
  CHECK(frame("x='4' y='2' width='1' height='1' frameX='-0.5' frameY='-0.5' frameWidth='2.5' "
              "frameHeight='3'") == "a 3x3 [0 0 2 2]\n");
  // The two halves cancel.
  CHECK(frame("x='3.5' y='2' width='3' height='1' frameX='-0.5' frameWidth='4' frameHeight='1'") ==
        "a 4x1 [1 0 2 1]\n");
  // It ends where the texel (4, 2) begins.
  CHECK(frame("x='2.7' y='2' width='1.3' height='1'") == "a 2x1 \n");
  // The sheet was rounded down.
  CHECK(frame("x='7' y='1' width='1.5' height='1'") == "a 2x1 [0 0 1 1]\n");
  // The sheet's columns 5.5 to 7.5 are drawn from y = 2 up to y = 0.
  CHECK(text_of("a.json", json_atlas(R"({"a": {"rotated": true,
            "frame": {"x": 5.5, "y": 1, "w": "1.5", "h": 2}}})")) == "a 2x2 [0 0 2 1]\n");
}

TEST_CASE_FIXTURE(WithSheet, "flipX and flipY mirror the untrimmed frame") {
  const auto flipped = [&](const std::string& flips) {
    std::string atlas = xml;
    for (const char* name : {"name=\"upright\"", "name=\"turned\""}) {
      atlas.insert(atlas.find(name), flips);
    }
    return text_of("a.xml", atlas);
  };
  const auto both = [](const std::string& boxes) {
    return "upright 9x8 " + boxes + "\nturned 9x8 " + boxes + "\n";
  };
  CHECK(flipped("flipX='true' ") == both("[4 1 6 2][4 4 5 5]"));
  CHECK(flipped("flipX='false' flipY='true' ") == both("[4 3 5 4][3 6 5 7]"));
}

TEST_CASE_FIXTURE(WithSheet, "a related pack that is not among the inputs is named in a warning") {
  const auto pack = [](const std::string& frame, const std::string& related) {
    return R"({"frames": {")" + frame + "\": {" + upright +
           R"(}}, "meta": {"image": "sheet.png", "related_multi_packs": [")" + related + "\"]}}";
  };
  write("a-0.json", pack("first", "a-1.json"));
  write("a-1.json", pack("second", "a-0.json"));
  CHECK(has(run_bake(*this, {"a-0.json"}).err, "a-0.json: related_multi_packs names a-1.json"));
  CHECK(baked(*this, {"a-0.json", "./a-1.json"}).size() == 2);
}

TEST_CASE("an atlas in a format that is not read is named, and its sheet is not baked whole") {
  const Lines atlases[] = {
      {"a.atlas", "libGDX", "sheet.png\nsize: 8,4\nhero\n  rotate: false\n  xy: 1, 0\n"},
      {"a.atlas.txt", "Spine", "sheet.png\nsize:8,4\nhero\nbounds:1,0,2,4\n"},
      {"sheet.atlas", "Spine", "renamed.png\nhero\nbounds:1,0,2,4\n"},
      {"a.json", "Adobe Animate",
       as_utf16(R"({"ATLAS": {"SPRITES": []}, "meta": {"image": "sheet.png"}})")},
      {"a.json", "EaselJS", R"({"images": ["sheet.png"], "frames": [[1, 0, 2, 4]]})"},
      {"sheet.plist", "Cocos2d", "<plist><dict><key>frames</key><dict/></dict></plist>"}};
  for (const Lines& atlas : atlases) {
    const Sandbox box;
    const std::string path = "art/" + atlas[0];
    box.write(path, atlas[2]);
    box.write("art/sheet.png", sheet_png());
    check_refused(run_bake(box, {path}), {path, atlas[1]});
    check_refused(run_bake(box, {"art"}), {path, atlas[1], "sheet.png"});
    CHECK(baked(box, {"art/sheet.png"}).size() == 1);
    CHECK(baked(box, {"art", "--grid", "4"}).size() == 2);
    box.write("art/readable.xml", xml);
    box.write("art/t.png", png_of({"#"}));
    CHECK(baked_text(box, {"art"}) == std::string(both_frames) + "t 1x1 [0 0 1 1]\n");
  }
}

TEST_CASE_FIXTURE(WithSheet, "a frame that was trimmed to nothing bakes to an empty proxy") {
  CHECK(text_of("a.xml", xml_atlas("<SubTexture name='gap' x='8' y='4' width='0' height='0' "
                                   "frameWidth='5' frameHeight='6'/>")) == "gap 5x6 \n");
}

TEST_CASE_FIXTURE(WithSheet, "a frame outside its sheet is refused by name") {
  for (const char* place : {"x='7' y='0' width='2' height='1'", "x='-1' y='0' width='2' height='1'",
                            "x='0' y='0' width='2' height='5' rotated='true'"}) {
    check_atlas_refused("a.xml", xml_atlas(std::string("<SubTexture name='far' ") + place + "/>"),
                        {"\"far\"", "outside the 8x4 sheet"});
  }
  check_atlas_refused(
      "a.json", json_atlas(R"({"far": {"frame": {"x":0,"y":0,"w":5,"h":2}, "rotated": true}})"),
      {"\"far\"", "outside the 8x4 sheet"});
}

TEST_CASE_FIXTURE(WithSheet, "an atlas that disagrees with its own sizes bakes with a warning") {
  write("a.json",
        R"({"frames": )" + hash + R"(, "meta": {"image": "sheet.png", "size": {"w": 4, "h": 2}}})");
  write("a.xml", xml_atlas("<SubTexture name='wide' x='0' y='0' width='3' height='1' "
                           "frameX='-1' frameWidth='3' frameHeight='1'/>"));
  const Outcome outcome = run_bake(*this, {"a.json", "a.xml"});
  CHECK(outcome.status == 0);
  CHECK(has(outcome.err, "a.json: made for a sheet of 4x2, but sheet.png is 8x4"));
  CHECK(has(outcome.err, "a.xml: frame \"wide\" reaches outside its untrimmed size of 3x1"));
}

TEST_CASE_FIXTURE(WithSheet, "a duplicate name is refused, within a file and between files") {
  check_atlas_refused("a.json", json_atlas("{\"a\": {" + upright + "}, \"a\": {" + turned + "}}"),
                      {"duplicate", "\"a\""});
  write("other/sheet.png", sheet_png());
  check_refused(run_bake(*this, {"sheet.png", "other"}), {"duplicate", "other/sheet.png"});
}

TEST_CASE_FIXTURE(WithSheet, "a malformed atlas is refused with the place and the cause") {
  const auto frame = [](const std::string& attributes) {
    return xml_atlas("<SubTexture y='0' width='1' height='1' " + attributes + "/>");
  };
  check_atlas_refused("a.xml", frame("name='a'"), {"line 2", "no \"x\""});
  check_atlas_refused("a.xml", frame("name='a' x='1,5'"), {"x: expected a number", "1,5"});
  check_atlas_refused("a.xml", as_utf16(frame("name='a' x='nan'")), {"line 2, column 1: x: "});
  check_atlas_refused("a.xml", frame("name='a' x='4294967296'"), {"to 32768"});
  check_atlas_refused("a.xml", frame("name='a' x='0' x='1'"), {"twice"});
  check_atlas_refused("a.xml", frame("name='a' x='0' rotated='90'"), {"true or false"});
  check_atlas_refused("a.xml", xml_atlas("<sprite n='a'/>"), {"line 2", "sprite has no \"x\""});
  check_atlas_refused("a.xml", xml_atlas("<sprite r='90'/>"), {"y or n"});
  check_atlas_refused("a.xml", frame("name='' x='0'"), {"empty name"});
  check_atlas_refused("a.xml", frame("x='0' name='" + std::string(1025, 'n') + "'"),
                      {"1024 bytes"});
  check_atlas_refused("a.xml", xml.substr(0, 90), {"not valid XML"});
  check_atlas_refused("a.xml", "", {"is empty"});
  check_atlas_refused("a.xml", "<map/>", {"not an atlas"});
  check_atlas_refused("a.json", "[]", {"not an atlas"});
  check_atlas_refused("a.json", json_atlas("[]"), {"no frames"});
  check_atlas_refused("a.json", json_atlas("[{" + upright + "}]"), {"frames[0]", "filename"});
}

TEST_CASE("a folder gives its PNGs and atlases by path, and nothing else") {
  const Sandbox box;
  box.write("art/z.PNG", png_of({"#."}));
  box.write("art/bosses/z.v2.png", png_of({".#"}));
  box.write("art/packed/sheet.png", sheet_png());
  box.write("art/packed/atlas.json", as_utf16(json_atlas(hash)));
  for (const char* other : {"._z.png", ".cache/z.png", "notes.txt", "settings.json", "level.xml"}) {
    box.write(std::string("art/") + other, "{ not art");
  }
  const std::string expected =
      std::string("bosses/z.v2 2x1 [1 0 2 1]\n") + both_frames + "z 2x1 [0 0 1 1]\n";
  CHECK(baked_text(box, {"art"}) == expected);
  CHECK(baked_text(box, {"./art/"}) == expected);
  CHECK(baked_text(box, {"art/packed/sheet.png", "art/packed/atlas.json"}) == both_frames);

  box.write("art/packed/atlas.json", json_atlas(hash).substr(0, 80));
  check_refused(run_bake(box, {"art"}), {"atlas.json"});
  box.write("text/notes.txt", "");
  check_refused(run_bake(box, {"text"}), {"no PNG"});
}

TEST_CASE("a grid numbers its cells row by row, clear ones included") {
  const Sandbox box;
  box.write("a.png", png_of({"#..#", "..##"}));
  CHECK(baked_text(box, {"a.png", "--grid", "2x1"}) ==
        "a_0 2x1 [0 0 1 1]\na_1 2x1 [1 0 2 1]\na_2 2x1 \na_3 2x1 [0 0 2 1]\n");
  box.write("b.png", png_of({"#######", "##.#..#", "#..#.##", "#######"}));
  CHECK(baked_text(box, {"b.png", "--grid", "2", "--margin", "1", "--spacing", "1"}) ==
        "b_0 2x2 [0 0 1 1]\nb_1 2x2 [1 1 2 2]\n");
}

TEST_CASE("a grid may leave padding over, but not art") {
  const Sandbox box;
  box.write("padded.png", png_of({"##.", "##."}));
  CHECK(baked_text(box, {"padded.png", "--grid", "2x2"}) == "padded_0 2x2 [0 0 2 2]\n");
  check_refused(run_bake(box, {"padded.png", "--grid", "4x2"}), {"4x2 do not fit the 3x2"});
  box.write("art.png", png_of({"##.", "###"}));
  check_refused(run_bake(box, {"art.png", "--grid", "2x2"}), {"beyond the last whole cell"});
}

TEST_CASE("a run past the limit on proxies is refused before it bakes") {
  const Sandbox box;
  box.write("a.png", png_of(Lines(400, std::string(400, '#'))));
  check_refused(run_bake(box, {"a.png", "--grid", "1"}), {"limit of 100000"});
  check_refused(run_bake(box, {"a.png", "--grid", "10", "--rotations", "64"}), {"limit of 100000"});
}

}  // namespace
}  // namespace graze::test
