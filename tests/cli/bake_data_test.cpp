#include <algorithm>
#include <numeric>

#include "bake_support.hpp"
#include "cli/io/files.hpp"

namespace graze::test {
namespace {

std::vector<double> overshoots(const Lines& arguments) {
  std::vector<double> values;
  for (const cli::Json& proxy : baked(Sandbox(), arguments)) {
    values.push_back(proxy.at("overshoot").number());
  }
  std::sort(values.begin(), values.end());
  return values;
}

double mean(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

TEST_SUITE("data" * doctest::skip(!has_shared_data())) {
  TEST_CASE("real sprites bake to at most 9% mean and 66% worst overshoot") {
    const std::vector<double> tight = overshoots({shared_data("sprites")});
    REQUIRE(tight.size() == 61);
    CHECK(mean(tight) <= 0.09);
    CHECK(tight.back() <= 0.66);
    CHECK(mean(tight) < mean(overshoots({shared_data("sprites"), "--method", "bands"})) / 2);
  }

  TEST_CASE("every PngSuite image has the expected solid texels") {
    const std::string path = shared_data("pngsuite/expected.csv");
    const std::string expected = without_returns(cli::read_file(path, cli::mebibyte)) + "\n";
    const auto proxies = baked(Sandbox(), {shared_data("pngsuite"), "--method", "bands"});
    CHECK(proxies.size() == 62);
    for (const cli::Json& proxy : proxies) {
      std::string row = std::string("\n").append(proxy.at("name").string()).append(".png");
      for (const char* key : {"width", "height", "solid"}) {
        row.append(",").append(std::to_string(static_cast<int>(proxy.at(key).number())));
      }
      CHECK_MESSAGE(has(expected, row + "\n"), row);
    }
  }

  TEST_CASE("real sheets bake as they were shipped") {
    const Sandbox box;
    CHECK(baked(box, {shared_data("sheets/starling"), "--method", "bands"}).size() == 294);
    const auto walk = baked(box, {shared_data("sheets/json_trimmed/p1_walk.json")});
    REQUIRE(walk.size() == 11);
    CHECK(walk[0].at("width").number() == 73);
    CHECK(walk[0].at("boxes").elements()[0].elements()[1].number() == 5);
    const auto cells = baked(box, {shared_data("sheets/grid"), "--grid", "80x110"});
    const auto in_use = [](const cli::Json& cell) { return cell.at("solid").number() > 0; };
    CHECK(cells.size() == 27);
    CHECK(std::count_if(cells.begin(), cells.end(), in_use) == 24);
  }
}

}  // namespace
}  // namespace graze::test
