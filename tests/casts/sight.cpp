#include "kit/harness.hpp"

namespace graze::test {
namespace {

bool seen(Vec2 from, Vec2 to, const TargetsRef& targets, Filter filter = all_layers) {
  const bool forwards = visible(from, to, targets, filter);
  CHECK(visible(to, from, targets, filter) == forwards);
  return forwards;
}

TEST_CASE("no one sees through a diagonal wall") {
  const std::vector<std::uint8_t> cells{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
  const TileView tiles{cells, 4, {10, 10}};
  CHECK_FALSE(seen({5, 35}, {35, 5}, tiles));
  CHECK(seen({5, 35}, {35, 5}, tiles, Filter::skipping(5)));
  CHECK(seen({5, 35}, {20, 20}, tiles));
  CHECK(seen({0, 10}, {30, 40}, tiles));
}

TEST_CASE("grazing one target is visible, and a seam or a pinch is not") {
  const std::vector stack{xywh(0, 0, 2, 1), xywh(1, 1, 2, 1)};
  CHECK(seen({-5, 0}, {5, 0}, stack));
  CHECK(seen({-5, 1}, {1, 1}, stack));
  CHECK_FALSE(seen({-5, 1}, {1.5F, 1}, stack));
  CHECK(seen({-5, 1}, {9, 1}, std::vector{xywh(0, 0, 2, 1), xywh(3, 1, 2, 1)}));

  const Proxy steps(stack);
  CHECK_FALSE(seen({-5, 11}, {5, 11}, ShapeView::proxies({&steps, 1}, 0, 0, 10)));

  CHECK(seen({-5, 0}, {5, 0}, std::vector{circle(0, 1, 1), circle(1, -1, 1)}));
  CHECK_FALSE(seen({-5, 0}, {5, 0}, std::vector{circle(0, 1, 1), circle(0, -2, 2)}));
}

TEST_CASE("a line may end on a target, but not in one") {
  const std::vector walls{xywh(0, 0, 1, 1), xywh(1, 0, 1, 1)};
  CHECK(seen({-3, 0.5F}, {0, 0.5F}, walls));
  CHECK_FALSE(seen({-3, 0.5F}, {0.001F, 0.5F}, walls));
  CHECK(seen({0, 0.5F}, {0, 0.5F}, walls));
  CHECK_FALSE(seen({0.5F, 0.5F}, {0.5F, 0.5F}, walls));
  CHECK_FALSE(seen({1, 0.5F}, {1, 0.5F}, walls));
  CHECK_FALSE(seen({-3e38F, 0.5F}, {3e38F, 0.5F}, walls));
  CHECK(seen({0, 3}, {-3e38F, -3e38F}, walls));
  CHECK_FALSE(seen({3, 3}, {-3e38F, -3e38F}, walls));
  CHECK(seen({nan, 0.5F}, {0.5F, 0.5F}, walls));
}

TEST_CASE("the columns of a batch of lines must fit its output") {
  const std::vector<float> three(3);
  std::vector<std::uint8_t> flags(2);
  std::vector<std::optional<Hit>> hits(2);
  CHECK_THROWS_AS(visible_each(three, 0, 0, 0, {}, flags), std::invalid_argument);
  CHECK_THROWS_AS(raycast_each(0, 0, 0, three, {}, hits), std::invalid_argument);
}

}  // namespace
}  // namespace graze::test
