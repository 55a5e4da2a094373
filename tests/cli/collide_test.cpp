#include <doctest/doctest.h>

#include <algorithm>
#include <graze/backend.hpp>
#include <ostream>

#include "cli/io/files.hpp"
#include "harness.hpp"
#include "scenes.hpp"

namespace graze::test {
namespace {

std::string without_spaces(std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
  return text;
}

std::string picture_of(const std::string& scene, const std::string& name = "scene.json") {
  const Sandbox sandbox;
  sandbox.write(name, scene);
  REQUIRE(sandbox.graze({"collide", name, "--svg", "out.svg"}).status == 0);
  return sandbox.read("out.svg");
}

/// The tooltips of the shapes in one group of a picture.
std::string group_of(const std::string& svg, const std::string& group) {
  const std::size_t start = svg.find("<g class='" + group + "'");
  std::string names;
  for (std::size_t at = svg.find("<title>", start); at < svg.find("</g>", start);
       at = svg.find("<title>", at)) {
    at += 7;
    names += svg.substr(at, svg.find(']', at) + 1 - at);
  }
  return names;
}

}  // namespace

TEST_CASE("collide --json lists the pairs of each kind, the same on every back end") {
  const Sandbox sandbox;
  sandbox.write("scene.json", small_scene);
  for (const Backend backend : available_backends()) {
    CHECK(sandbox.graze({"collide", "scene.json", "--json"}, backend_name(backend)).out ==
          small_scene_pairs);
  }
}

TEST_CASE("the town level gives its expected pairs on every back end" *
          doctest::test_suite("data") * doctest::skip(!has_shared_data())) {
  const std::string expected =
      without_spaces(cli::read_file(shared_data("scenes/town.expected.json"), cli::mebibyte));
  for (const Backend backend : available_backends()) {
    const std::string name = backend_name(backend);
    CAPTURE(name);
    const Outcome outcome =
        Sandbox().graze({"collide", shared_data("scenes/town.json"), "--json"}, name);
    CHECK(outcome.err.empty());
    CHECK((without_spaces(outcome.out) == expected));
  }
}

TEST_CASE("the summary counts shapes and pairs") {
  CHECK(collide(small_scene).out ==
        "scene.json: rects 3, circles 5, placed proxies 2\n"
        "rect-rect             1  [1,2]\n"
        "rect-circle           2  [0,0] [0,1]\n"
        "rect-proxy            1  [2,0]\n"
        "circle-circle         1  [0,1]\n"
        "circle-proxy          1  [4,0]\n"
        "proxy-proxy           1  [0,1]\n"
        "all pairs             7\n");
}

TEST_CASE("a list that is absent or null is empty") {
  CHECK(has(collide(scene_with(R"("rects": null)")).out, "rects 0, circles 0, placed proxies 0"));
}

TEST_CASE("too many pairs are refused, not cut short") {
  check_refused(collide(scene_with("\"rects\": " + repeated("[0,0,1,1]", 6000)), {"--json"}),
                {"scene.json: rect-rect: more than the limit of 16777216 pairs"});
}

TEST_CASE("the picture marks exactly the shapes that are in a pair") {
  const std::string svg = picture_of(small_scene);
  CHECK(group_of(svg, "rect hit") == "rects[0]rects[1]rects[2]");
  CHECK(group_of(svg, "circle hit") == "circles[0]circles[1]circles[4]");
  CHECK(group_of(svg, "circle") == "circles[2]circles[3]");
  CHECK(group_of(svg, "proxy hit") == "placed[0]placed[1]");
}

TEST_CASE("names in a picture stay text") {
  const std::string svg = picture_of(scene_with(R"("placed": [[0, 0, 0]],
      "proxies": [{"name": "</title><script>&\u0001\uffff", "boxes": [[0, 0, 1, 1]]}])"),
                                     "a&b'.json");
  CHECK(has(svg, R"(&lt;/title&gt;&lt;script&gt;&amp;\x01\xef\xbf\xbf)"));
  CHECK(has(svg, "a&amp;b'.json"));
}

TEST_CASE("infinite, huge and empty scenes have finite pictures") {
  for (const char* members :
       {R"("rects": [])", R"("rects": [[5, 5, 5, 5]])", R"("rects": [[-1e39, -1e39, 1e39, 0]])",
        R"("rects": [[-3e38, 0, 3e38, 1e-45]], "circles": [[3e38, 0, 3e38], [0, 0, 1e39]])",
        R"("proxies": [{"boxes": [[-1e39, 0, 1, 1]]}], "placed": [[0, 1e39, 0], [7, 0, 0]])"}) {
    const std::string svg = picture_of(scene_with(members));
    CAPTURE(svg);
    for (const char* unbounded : {"nan", "inf", "e+"}) CHECK_FALSE(has(svg, unbounded));
  }
}

TEST_CASE("a picture that fails prints no pairs and replaces no file") {
  const Sandbox sandbox;
  sandbox.write("scene.json", small_scene);
  check_refused(sandbox.graze({"collide", "scene.json", "--svg", "absent/out.svg"}),
                {"absent/out.svg: cannot write"});
  check_refused(sandbox.graze({"collide", "scene.json", "--svg", "./scene.json"}),
                {"would replace an input"});
  CHECK(sandbox.read("scene.json") == small_scene);

  const std::string old = picture_of(small_scene);
  sandbox.write("old.svg", old);
  sandbox.write("many.json",
                scene_with("\"placed\": " + repeated("[0,1e39,0]", 500) +
                           R"(, "proxies": [{"boxes": )" + repeated("[0,0,1,1]", 4096) + "}]"));
  check_refused(sandbox.graze({"collide", "many.json", "--svg", "old.svg"}),
                {"limit of 2000000 boxes and circles"});
  CHECK(sandbox.read("old.svg") == old);
}

}  // namespace graze::test
