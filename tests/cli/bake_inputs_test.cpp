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

std::string as_utf16(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char c : ascii) bytes += {c, '\0'};
  return bytes;
}

TEST_CASE_FIXTURE(WithSheet, "trimmed and rotated frames bake upright in the untrimmed frame") {
  CHECK(text_of("hash.json", json_atlas(hash)) == both_frames);
  CHECK(text_of("array.json", json_atlas(array)) == both_frames);
  CHECK(text_of("phaser.json", R"({"textures": [{"image": "sheet.png", "frames": )" + array +
                                   "}]}") == both_frames);
  CHECK(text_of("starling.xml", xml) == both_frames);
}

TEST_CASE_FIXTURE(WithSheet, "an atlas reads the same in UTF-16 and with a byte order mark") {
  CHECK(text_of("a.json", as_utf16(json_atlas(hash))) == both_frames);
  CHECK(text_of("a.XML", as_utf16(xml)) == both_frames);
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
  check_atlas_refused("sheet.json", json_atlas(hash, "gone.png"), {"cannot find", "gone.png"});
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
  check_atlas_refused("a.xml", frame("name='a' x='1.5'"), {"whole number", "1.5"});
  check_atlas_refused("a.xml", frame("name='a' x='4294967296'"), {"whole number"});
  check_atlas_refused("a.xml", frame("name='a' x='0' x='1'"), {"twice"});
  check_atlas_refused("a.xml", frame("name='a' x='0' rotated='90'"), {"true or false"});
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
