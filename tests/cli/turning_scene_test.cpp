// Version 2 of the scene format, which has capsules and outlines.

#include <doctest/doctest.h>

#include <ostream>

#include "scenes.hpp"

namespace graze::test {
namespace {

constexpr const char* turning_shapes = R"(
 "circles": [[3.5, 3.5, 1], [0, 24, 1]],
 "capsules": [[-1, 1, 9, 1, 0], [5, -5, 5, 1.5, 0.25]],
 "outlines": [{"name": "<ell>", "polygon": [[0, 0], [6, 0], [6, 2], [2, 2], [2, 6], [0, 6]]},
              {"join": [{"box": [10, 1]}, {"boxes": [[0, 0, 1, 1]]}, {"chain": [[0, 0], [1, 1]], "radius": 0.5}]}],
 "posed": [[0, 0, 0], [1, 0, 20, 1.5708], [0, 9, 9, 0, -1, -1]])";

std::string second_version(const std::string& members) {
  return R"({"format": "graze-scene", "version": 2, )" + members + "}";
}

}  // namespace

TEST_CASE("collide lists and draws capsules and posed outlines") {
  const std::string pairs = collide(second_version(turning_shapes), {"--json"}).out;
  CHECK(has(pairs, R"("circle-outline": [[1,1]])"));
  CHECK(has(pairs, R"("capsule-capsule": [[0,1]])"));
  CHECK(has(pairs, R"("capsule-outline": [[0,0],[1,0]])"));
  CHECK(has(pairs, R"("outline-outline": [])"));
  const Outcome drawn = collide(second_version(turning_shapes), {"--svg", "-"});
  CHECK(has(drawn.err, "capsules 2, posed outlines 3"));
  CHECK(has(drawn.out, R"(posed[2] "&lt;ell&gt;")"));
  CHECK(has(drawn.out, "capsules[1]"));
}

TEST_CASE("a scene file of each released version opens whole") {
  const auto pairs_in = [](const std::string& name) {
    return Sandbox()
        .graze({"collide", GRAZE_SOURCE_DIR "/tests/released/files/" + name, "--json"})
        .out;
  };
  const std::string first = pairs_in("scene-1.json");
  for (const char* row : {R"("rect-rect": [[1,2]])", R"("rect-circle": [[0,0]])",
                          R"("rect-proxy": [[2,0]])", R"("circle-proxy": [[1,0]])"})
    CHECK(has(first, row));
  // Each way to write an outline overlaps one shape of its own.
  const std::string second = pairs_in("scene-2.json");
  for (const char* row : {R"("rect-outline": [[0,0],[1,1]])", R"("proxy-capsule": [[0,0]])",
                          R"("circle-outline": [[0,2],[1,3],[2,4]])"})
    CHECK(has(second, row));
}

TEST_CASE("in a file of version 1 the later keys are ignored") {
  const std::string expected = collide(scene_with(R"("circles": [[3.5, 3.5, 1], [0, 24, 1]])")).out;
  CHECK(collide(scene_with(turning_shapes)).out == expected);
  CHECK_FALSE(has(expected, "capsule"));
}

TEST_CASE(
    "an outline that cannot be used is refused with its place, and an invalid shape is named") {
  const auto refuses = [](const std::string& members, const std::string& message) {
    check_refused(collide(second_version(members)), {message});
  };
  refuses(R"("outlines": [{"join": [{"polygon": [[0, 0], [6, 6], [6, 0], [0, 6]]}]}])",
          "outlines[0].join[0]: the polygon crosses itself");
  refuses(R"("outlines": [{"box": [1, 1], "chain": []}])", "exactly one of");
  refuses(R"("outlines": [{"box": [1, 1], "radius": 1}])", "outlines[0].radius");
  refuses(R"("outlines": [{"chain": [[1e39, 0]]}])", "point 0 of the chain is not finite");
  refuses(R"("posed": [[0, 1, 2, 3, 4]])", "posed[0]: expected [outline, x, y");
  const Outcome warned = collide(
      second_version(R"("capsules": [[0, 0, 1, 1, -1]], "posed": [[3, 0, 0]])"), {"--svg", "-"});
  CHECK(warned.status == 0);
  CHECK(has(warned.err, "capsules[0]: its radius is negative"));
  CHECK(has(warned.err, R"(posed[0]: "outlines" has no entry 3)"));
}

}  // namespace graze::test
