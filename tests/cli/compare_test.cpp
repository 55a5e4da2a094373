#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "cli/compare/comparison.hpp"
#include "harness.hpp"
#include "kit/calls.hpp"
#include "scenes.hpp"

namespace graze::test {
namespace {

using kit::Answer;
using kit::Call;
using kit::Case;
using kit::Probes;

std::string row_of(const std::string& report, const std::string& kernel) {
  const std::size_t start = report.find('\n' + kernel + ' ');
  REQUIRE(start != std::string::npos);
  return report.substr(start + 1, report.find('\n', start + 1) - start - 1);
}

/// The report on a kernel that must be found wrong on the rects of `small_scene`.
std::string report_on_faulty(Call::Run run, Call::Run reference) {
  kit::Random random(1);
  const cli::World world =
      cli::World::of_scene(cli::scene_of(cli::read_scene(small_scene, "")), random);
  const Call kernel{"faulty", {{kit::Kind::circle, kit::Kind::rect}}, Probes::few, run, reference};
  const Backend before = active_backend();
  std::ostringstream report;
  CHECK_FALSE(cli::compare_backends({&kernel, 1}, {&world, 1}, random, report));
  CHECK(active_backend() == before);
  CHECK_FALSE(has(report.str(), "same bits"));
  return report.str();
}

/// Zero, with its sign flipped if `b` has the rect that starts at x = 30.
void signed_zero(const Case& in, Answer& answer) {
  answer.add(std::count(in.b.x().begin(), in.b.x().end(), 30.0F) > 0 ? -0.0F : 0.0F);
}

void zero(const Case& /*in*/, Answer& answer) { answer.add(0.0F); }

}  // namespace

TEST_CASE("compare finds every back end equal on generated cases, for every kernel" *
          doctest::test_suite("long")) {
  const Outcome outcome = Sandbox().graze({"compare", "--seed", "7"});
  INFO(outcome.out, outcome.err);
  CHECK(outcome.status == 0);
  for (const Call& kernel : kit::all_calls()) {
    const std::string row = row_of(outcome.out, kernel.name);
    std::size_t agreeing = 0;
    for (std::size_t at = 0; (at = row.find("same", at + 1)) != std::string::npos;) ++agreeing;
    CHECK(agreeing == available_backends().size());
  }
}

TEST_CASE("compare claims nothing about kinds of shape that a scene lacks") {
  const Sandbox sandbox;
  sandbox.write("scene.json", scene_with(R"("rects": [[0, 0, 2, 2], [1, 1, 1e39, 3]])"));
  const Outcome outcome = sandbox.graze({"compare", "scene.json"});
  CHECK(outcome.status == 0);
  CHECK(has(row_of(outcome.out, "query rect-rect"), "same"));
  CHECK(row_of(outcome.out, "query rect-circle").ends_with(" -"));

  sandbox.write("empty.json", scene_with(R"("rects": [])"));
  check_refused(sandbox.graze({"compare", "empty.json"}), {"empty.json: the scene has no shapes"});
}

TEST_CASE("generated cases hold NaN, infinite and touching shapes") {
  kit::Random random(1);
  bool nan = false;
  bool infinite = false;
  bool touching = false;
  for (int world = 0; world < 10; ++world) {
    const Case in =
        cli::World::awkward(random).draw({kit::Kind::rect, kit::Kind::rect}, Probes::none, random);
    const RectView rects = std::get<RectView>(in.b.typed());
    for (const float edge : rects.max_x) {
      nan = nan || std::isnan(edge);
      infinite = infinite || std::isinf(edge);
      touching = touching || (std::isfinite(edge) &&
                              std::count(rects.min_x.begin(), rects.min_x.end(), edge) > 1);
    }
  }
  CHECK((nan && infinite && touching));
}

TEST_CASE("a back end that is off by one bit is reported with just the shape that shows it" *
          doctest::skip(available_backends().size() < 2)) {
  const std::string report = report_on_faulty(
      [](const Case& in, Answer& answer) {
        (active_backend() == available_backends().back() ? signed_zero : zero)(in, answer);
      },
      nullptr);
  INFO(report);
  CHECK(has(row_of(report, "faulty"), "same"));
  CHECK(row_of(report, "faulty").ends_with("DIFFERS"));
  CHECK(has(report, std::string(backend_name(available_backends().back())) +
                        " differs from scalar on this input\n"
                        "  b[0] = Rect{{0x1.ep+4, 0x1.4p+3}, {0x1.7p+5, 0x1.ap+4}}"));
  CHECK_FALSE(has(report, "b[1]"));
  CHECK(has(report, "expected 00000000\n    got      80000000"));
}

TEST_CASE("a fault that all back ends share is found by the one-pair reference") {
  CHECK(has(report_on_faulty(signed_zero, zero), "scalar differs from the one-pair reference"));
}

}  // namespace graze::test
