#include <graze/geometry.hpp>

#include "bake_support.hpp"
#include "bake_traced.inc"
#include "cli/io/files.hpp"

namespace graze::test {
namespace {

struct WithRing : Sandbox {
  WithRing() {
    write("ring.png", png_of({"###", "#.#", "###"}));
    write("stairs.png", png_of({"#....", "##...", "###..", "####.", "####."}));
    write("clear.png", png_of({"..."}));
  }

  static std::string source_file(const std::string& path) {
    return without_returns(cli::read_start(GRAZE_SOURCE_DIR "/tests/" + path, 1U << 16U));
  }
};

TEST_CASE_FIXTURE(WithRing, "--trace adds each sprite's rings, in a file of version 2") {
  const Outcome outcome = run_bake(*this, {"ring.png", "clear.png", "--trace", "--boxes", "1"});
  CHECK(read("out.json") == source_file("released/files/proxies-2.json"));
  CHECK(has(outcome.out, " points "));
  CHECK(has(outcome.out, "8      8      0.0%  ring"));
  CHECK(run_bake(*this, {"ring.png"}).status == 0);
  check_refused(run_bake(*this, {"ring.png", "--points", "8"}), {"--trace"}, 2);
  check_refused(run_bake(*this, {"ring.png", "--trace", "--points", "3"}), {"--points"}, 2);
  check_refused(run_bake(*this, {"ring.png", "--trace", "--rotations", "4"}), {"--rotations"}, 2);
}

TEST_CASE_FIXTURE(WithRing, "with --trace the limit and the preview are those of the outline") {
  const auto limited = [&](const std::string& points) {
    return run_bake(*this, {"ring.png", "--trace", "--points", points, "--max-overshoot", "10%",
                            "--preview", "p.svg"});
  };
  check_refused(limited("4"), {"ring", "12.5%"});
  CHECK(limited("8").status == 0);
  CHECK(has(read("p.svg"), "d='M0 0L3 0L3 3L0 3ZM1 1L1 2L2 2L2 1Z'"));
  CHECK(has(read("p.svg"), "8 points, +0.0%"));
}

TEST_CASE_FIXTURE(WithRing, "a traced header builds its outlines") {
  REQUIRE(graze({"bake", "ring.png", "clear.png", "stairs.png", "--trace", "--points", "8",
                 "--boxes", "1", "-o", "traced.hpp"})
              .status == 0);
  CHECK(read("traced.hpp") == source_file("cli/bake_traced.inc"));
  const std::vector<Outline> outlines = baked_traced::outlines();
  CHECK(contains(outlines[0].at({0, 0}), {0.5F, 1.5F}));
  CHECK(!contains(outlines[0].at({0, 0}), {1.5F, 1.5F}));
  CHECK(!contains(outlines[1].at({0, 0}), {0.5F, 0.5F}));
  CHECK(contains(outlines[2].at({0, 0}), {3.9F, 3.1F}));
}

}  // namespace
}  // namespace graze::test
