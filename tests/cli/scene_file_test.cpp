#include <doctest/doctest.h>

#include <filesystem>
#include <limits>
#include <ostream>
#include <string>

#include "cli/io/files.hpp"
#include "cli/scene/scene.hpp"
#include "harness.hpp"
#include "scenes.hpp"

namespace graze::test {
namespace {

std::string with_line_ends(std::string_view text, std::string_view end) {
  std::string changed;
  for (const char& c : text) changed += c == '\n' ? end : std::string_view(&c, 1);
  return changed;
}

void check_scene_refused(std::string_view bytes, std::string_view place_and_cause) {
  const Sandbox sandbox;
  sandbox.write("bad.json", bytes);
  check_refused(sandbox.graze({"collide", "bad.json", "--json", "--svg", "bad.svg"}),
                {std::string("bad.json: ").append(place_and_cause)});
  CHECK(sandbox.files() == std::vector<std::string>{"bad.json"});
}

}  // namespace

TEST_CASE("a scene reads the same however it was saved") {
  using namespace std::string_literals;
  const std::string text = small_scene;
  const std::string saved[] = {
      "\xEF\xBB\xBF" + text,
      "\xFF\xFE" + widened(with_line_ends(text, "\r\n"), 2, false),
      "\xFE\xFF" + widened(text, 2, true),
      widened(text, 2, false),
      widened(text, 2, true),
      "\xFF\xFE\0\0"s + widened(text, 4, false),
      with_line_ends(text, "\r\n"),
      widened(text, 4, true),
      with_line_ends(text, "\r"),
      with_line_ends("// by Ren\xE9\n/* level 1 **/" + text, "\r\n"),
      R"({"editor": {"rects": [true, null,],}, )" + text.substr(1),
  };
  for (const std::string& bytes : saved) {
    CAPTURE(&bytes - saved);
    const Outcome outcome = collide(bytes, {"--json"});
    CHECK(outcome.out == small_scene_pairs);
    CHECK(outcome.err.empty());
  }
}

TEST_CASE("a name keeps its characters in each encoding") {
  const auto name_in = [](const std::string& bytes) {
    return cli::read_scene(bytes, "scene").proxy_names.at(0);
  };
  const std::string latin1 = scene_with(R"("proxies": [{"boxes": [], "name": "caf)"
                                        "\xE9\"}]");
  CHECK(name_in(widened(latin1, 2, false)) == "caf\xC3\xA9");
  CHECK(name_in(widened(latin1, 4, true)) == "caf\xC3\xA9");
}

TEST_CASE("a name in a code page is refused, not guessed at") {
  check_scene_refused("{\n\"name\": \"\xE3\xE5\xF0\xEE\xE9\"}",
                      "line 2, column 10: not valid Unicode text; save the file as UTF-8");
}

TEST_CASE("numbers are rounded correctly, however they are written") {
  const auto number = [](const std::string& text) { return cli::parse_json(text, "n").number(); };
  CHECK(number("0.9868011474609375") == 0.9868011474609375);
  CHECK(number("1.00000005960464499743522992503130") == 0x1.0000010000001p0);
  CHECK(number("123456789012345678901234567890") == 123456789012345678901234567890.0);
  CHECK(number("0e100") == 0);
  CHECK(number("1e-400") == 0);
}

TEST_CASE("a number beyond a float's range is an infinite edge") {
  const std::string text = scene_with(R"("rects": [[-1e39, 0.1, 1e300, 3.4028235e38]])");
  using Float = std::numeric_limits<float>;
  CHECK(cli::read_scene(text, "scene").rects[0] ==
        Rect{{-Float::infinity(), 0.1F}, {Float::infinity(), Float::max()}});
}

TEST_CASE("a file that cannot be read is named with the cause") {
  check_refused(Sandbox().graze({"collide", "absent.json"}), {"absent.json: cannot read: No such"});
  check_refused(Sandbox().graze({"compare", "."}), {".: cannot read"});
}

TEST_CASE("malformed text is refused with its line and column") {
  check_scene_refused("", "the file is empty");
  check_scene_refused("{\r\n\"rects\": [[0,", "line 2, column 14: the file ends before");
  check_scene_refused("{\n\"\xC3\xA9\": [1,,2]}", "line 2, column 9: not valid JSON");
  check_scene_refused("\xFE\xFF" + widened("{\n\"\xE9\": [1,,2]}", 2, true), "line 2, column 9: ");
  check_scene_refused("\xEF\xBB\xBF{]", "line 1, column 2: not valid JSON");
  check_scene_refused("[-Infinity]", "line 1, column 3: JSON has no NaN");
  check_scene_refused("[1e999]", "line 1, column 2: not valid JSON: Number too big");
  check_scene_refused(std::string(small_scene) + '\0' + "{}", "line 6, column 1: a zero byte");
  check_scene_refused(widened("{}", 2, false) + "x", "line 1, column 3: not valid JSON");
}

TEST_CASE("no truncated scene is taken for a whole one") {
  const std::string text = small_scene;
  for (const std::string& whole : {text, "\xFF\xFE" + widened(text, 2, false)}) {
    for (std::size_t size = 0; size <= whole.rfind('}'); ++size) {
      CHECK_THROWS_AS(cli::read_scene(whole.substr(0, size), "cut"), cli::FileError);
    }
  }
}

TEST_CASE("a wrong type or version is refused with its place") {
  check_scene_refused("[]", "top level: expected an object, found an array");
  check_scene_refused("{}", "top level: \"format\" is missing");
  check_scene_refused(R"({"format": "graze-proxies\n"})",
                      R"(format: expected "graze-scene", found "graze-proxies\x0a")");
  check_scene_refused(R"({"format": "graze-scene", "version": 4})", "version: 4 is newer");
  check_scene_refused(scene_with(R"("rects": {})"), "rects: expected an array, found an object");
  check_scene_refused(scene_with(R"("rects": [], "rects": [])"), "rects: this key is given twice");
  check_scene_refused(scene_with(R"("circles": [[0, 0, -1], [0, 0]])"),
                      "circles[1]: expected [x, y, radius], found an array of 2");
  check_scene_refused(scene_with(R"("proxies": [{"boxes": [[0, 0, "1", 1]]}])"),
                      "proxies[0].boxes[0][2]: expected a number, found a string");
  check_scene_refused(scene_with(R"("placed": [[0.5, 0, 0]])"), "placed[0][0]: a proxy's index");
}

TEST_CASE("nesting is read up to the limit and refused beyond it") {
  const auto nested = [](std::size_t depth) {
    return scene_with("\"extra\": " + std::string(depth - 1, '[') + std::string(depth - 1, ']'));
  };
  CHECK(collide(nested(cli::max_json_depth)).status == 0);
  check_scene_refused(nested(cli::max_json_depth + 1),
                      "line 1, column 114: nested deeper than the limit");
  check_scene_refused(std::string(1'000'000, '['),
                      "line 1, column 66: nested deeper than the limit of 64");
}

TEST_CASE("a proxy is read up to the limit of boxes and refused beyond it") {
  const auto proxy = [](std::size_t boxes) {
    return scene_with(R"("proxies": [{"boxes": )" + repeated("[0,0,1,1]", boxes) + "}]");
  };
  CHECK(collide(proxy(levels::max_proxy_boxes)).status == 0);
  check_scene_refused(proxy(levels::max_proxy_boxes + 1), "proxies[0].boxes: more than the limit");
}

TEST_CASE("too many bytes or values are refused") {
  const Sandbox sandbox;
  sandbox.write("big.json", small_scene);
  std::filesystem::resize_file(sandbox.path("big.json"), cli::max_scene_bytes + 1);
  check_refused(sandbox.graze({"collide", "big.json"}), {"larger than the limit of 128 MiB"});
  check_scene_refused(repeated("0", cli::max_json_values),
                      "line 1, column 16000000: more than the limit of 8000000 values");
}

TEST_CASE("invalid shapes are named in warnings, and the others keep their indices") {
  const Outcome outcome = collide(scene_with(R"(
      "rects": [[9, 0, 0, 9], [0, 0, 9, 9]], "circles": [[4, 4, -1], [4, 4, 1]],
      "proxies": [{"boxes": [[0, 9, 9, 0], [0, 0, 1, 1]]}],
      "placed": [[1, 0, 0], [-1, 0, 0], [4294967296, 0, 0], [0, 0, 0]])"),
                                  {"--json"});
  CHECK(outcome.status == 0);
  for (const char* warning :
       {"rects[0]: min_x is above max_x", "circles[0]: its radius is negative",
        "proxies[0].boxes[0]: min_y is above max_y", "placed[0]: \"proxies\" has no entry 1,",
        "placed[1]: \"proxies\" has no entry -1,", "placed[2]: "}) {
    CHECK(has(outcome.err, std::string("graze: warning: scene.json: ") + warning));
  }
  CHECK(has(outcome.out, R"("rect-circle": [[1,1]])"));
  CHECK(has(outcome.out, R"("rect-proxy": [[1,3]])"));
}

TEST_CASE("invalid shapes past the first hundred are counted") {
  const std::string text = scene_with("\"circles\": " + repeated("[0,0,-1]", 130));
  const std::vector<std::string> warnings = cli::read_scene(text, "pool").warnings;
  CHECK(warnings.size() == 101);
  CHECK(warnings.back() == "pool: and 30 more invalid shapes");
}

}  // namespace graze::test
