#include <cmath>
#include <stdexcept>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

/// The answer for one pair, which the batch calls must share on every back end.
bool overlap_everywhere(const ShapeRef& shape, const Rect& rect) {
  const bool expected = overlaps(shape, rect);
  CHECK(overlaps(rect, shape) == expected);
  const RectBuffer many = rects(std::vector<Rect>(37, rect));
  on_each_backend([&] { CHECK(count(shape, many) == (expected ? 37 : 0)); });
  return expected;
}

TEST_CASE("touching is not overlapping") {
  CHECK_FALSE(overlap_everywhere(xywh(0, 0, 32, 32), xywh(32, 0, 32, 32)));
  CHECK(overlap_everywhere(xywh(0, 0, 32, 32), xywh(std::nextafter(32.0F, 0.0F), 0, 32, 32)));
  CHECK_FALSE(overlap_everywhere(circle(-3, -4, 5), xywh(0, 0, 9, 9)));
  CHECK_FALSE(circles_overlap(circle(0, 0, 2), circle(3, 4, 3)));
  CHECK(circles_overlap(circle(0, 0, 2), circle(3, 4, 3.001F)));
}

TEST_CASE("a zero-size rect overlaps only from strictly inside") {
  CHECK_FALSE(overlap_everywhere(xywh(50, 0, 0, 50), xywh(0, 25, 50, 0)));
  CHECK(overlap_everywhere(xywh(5, 5, 0, 0), xywh(0, 0, 10, 10)));
  CHECK_FALSE(overlap_everywhere(xywh(5, 5, 0, 0), xywh(5, 5, 0, 0)));
}

TEST_CASE("a negative size is invalid, and from_corners orders it") {
  CHECK_FALSE(overlap_everywhere(xywh(8, 8, -4, -4), xywh(0, 0, 10, 10)));
  CHECK_FALSE(overlap_everywhere(xywh(1e9F, 0, -1, 1), Rect{{-inf, -inf}, {inf, inf}}));
  CHECK_FALSE(overlap_everywhere(circle(5, 5, -1), xywh(0, 0, 10, 10)));
  CHECK(Rect::from_corners({8, 4}, {4, 8}) == xywh(4, 4, 4, 4));
  CHECK_FALSE(overlaps(Rect::from_corners({nan, 1}, {2, 2}), xywh(0, 0, 10, 10)));
  CHECK_FALSE(overlaps(Rect::from_corners({1, 1}, {2, nan}), xywh(0, 0, 10, 10)));
}

TEST_CASE("fractions are not rounded away") {
  CHECK(overlap_everywhere(circle(0.7F, 0.7F, 0.25F), xywh(0.5F, 0.5F, 0.25F, 0.5F)));
}

TEST_CASE("a multiply and an add are never fused") {
  CHECK_FALSE(overlap_everywhere(circle(0, 0, 0.15F), xywh(0.12F, 0.09F, 1, 1)));
}

TEST_CASE("a NaN overlaps nothing and disturbs no other result") {
  const CircleBuffer targets = circles({circle(0, 0, 1), circle(nan, 0, 1), circle(1, 0, 1)});
  on_each_backend([&] {
    check_queries(circle(nan, 0, 1), targets, all_layers, {});
    check_queries(circle(0, 0, 1), targets, all_layers, {0, 2});
    check_queries(xywh(-9, -9, 20, 20), targets, all_layers, {0, 2});
  });
}

TEST_CASE("a circle is tested as a circle, and counts from wholly inside") {
  CHECK_FALSE(rect_circle_overlap(xywh(0, 0, 10, 10), circle(-0.8F, -0.8F, 1)));
  CHECK(rect_circle_overlap(xywh(0, 0, 10, 10), circle(5, 5, 1)));
  CHECK(overlap_everywhere(circle(1e30F, 0, 1), Rect{{0, -inf}, {inf, inf}}));
}

TEST_CASE("nearest_point clamps each axis") {
  CHECK(nearest_point({15, 5}, xywh(0, 0, 10, 10)) == Vec2{10, 5});
  CHECK(nearest_point({3, 4}, xywh(0, 0, 10, 10)) == Vec2{3, 4});
  CHECK(nearest_point({-1, 12}, xywh(0, 0, 10, 10)) == Vec2{0, 10});
  CHECK(nearest_point({nan, 5}, xywh(1, 1, 10, 10)) == Vec2{0, 0});
}

TEST_CASE("penetration_axis is horizontal on a tie and from inside") {
  const Rect brick = xywh(0, 0, 10, 10);
  CHECK(penetration_axis(circle(11, 5, 2), brick) == Axis::horizontal);
  CHECK(penetration_axis(circle(5, -1, 2), brick) == Axis::vertical);
  CHECK(penetration_axis(circle(11, 11, 2), brick) == Axis::horizontal);
  CHECK(penetration_axis(circle(5, 9, 2), brick) == Axis::horizontal);
}

TEST_CASE("to_css turns y over, does not clamp, and gives 0 without extent") {
  const auto fractions = [](const Rect& rect, const Bounds& world) {
    const CssBox box = to_css(rect, world);
    return std::array{box.left, box.top, box.width, box.height};
  };
  CHECK(fractions({{20, 10}, {40, 30}}, {{0, 0}, {100, 100}}) ==
        std::array{0.2F, 0.7F, 0.2F, 0.2F});
  CHECK(fractions({{0, 0}, {30, 30}}, {{10, 10}, {20, 20}}) == std::array<float, 4>{-1, -1, 3, 3});
  CHECK(fractions({{0, 0}, {1, 1}}, {{5, 0}, {5, 2}}) == std::array<float, 4>{0, 0.5F, 0, 0.5F});
}

TEST_CASE("depth is the shorter way out, not the shared length") {
  CHECK(rect_overlap_depth(xywh(2, 1, 1, 1), xywh(0, 0, 10, 10)) == Overlap{3, 2});
  CHECK(rect_overlap_depth(xywh(10, 1, 1, 1), xywh(0, 0, 10, 10)) == Overlap{0, 0});
  CHECK(aabb_overlap(2, 1, 1, 1, 0, 0, 10, 10));
  CHECK_FALSE(aabb_overlap(10, 1, 1, 1, 0, 0, 10, 10));
  CHECK(aabb_depth_x(2, 1, 1, 1, 0, 0, 10, 10) == 3);
  CHECK(aabb_depth_y(2, 1, 1, 1, 0, 0, 10, 10) == 2);
  CHECK(aabb_depth_x(2, 20, 1, 1, 0, 0, 10, 10) == 0);
}

TEST_CASE("a point lies in exactly one of the tiles that share it") {
  CHECK(contains(xywh(16, 16, 16, 16), {16, 16}));
  CHECK_FALSE(contains(xywh(0, 16, 16, 16), {16, 16}));
  CHECK_FALSE(contains(xywh(16, 0, 16, 16), {16, 16}));
  CHECK_FALSE(contains(circle(0, 0, 5), {3, 4}));
  CHECK(contains(circle(0, 0, 5), {3, 3}));
}

TEST_CASE("distance is to the surface, 0 inside, and infinite for invalid shapes") {
  CHECK(distance(xywh(0, 0, 1, 1), {4, 5}) == 5);
  CHECK(distance(circle(0, 0, 2), {3, 4}) == 3);
  const Outline wedge = Outline::polygon({{-1, -1}, {3, 0}, {0, 2}});
  CHECK(distance(wedge.at({13, 1}, {}, {-2e19F, 1}), {7, -2}) >= 1.99F);
  CHECK(distance(circle(0, 0, 9), {3, 4}) == 0);
  CHECK(distance(Proxy{xywh(9, 0, 1, 1), xywh(0, 0, 1, 1)}.at({2, 0}), {0, 0}) == 2);
  CHECK(distance(xywh(0, 0, -1, 1), {4, 5}) == inf);
  CHECK(distance(xywh(0, 0, 1, 1), {0, 0x1p100F}) == 0x1p100F);
}

TEST_CASE("a proxy overlaps by its boxes, not its bounds") {
  const Proxy ell{xywh(0, 0, 4, 1), xywh(0, 1, 1, 3)};
  CHECK(proxy_hits(ell, xywh(0.5F, 2, 1, 1)));
  CHECK_FALSE(proxy_hits(ell, xywh(1, 1, 3, 3)));
  CHECK_FALSE(proxies_overlap(ell, Proxy{xywh(1, 1, 3, 3)}));
  CHECK(overlaps(ell.at({0, 0}), ell.at({3, -3})));
  CHECK_FALSE(overlaps(ell.at({0, 0}), ell.at({1, 1})));
  CHECK(contains(ell.at({10, 0}), {10, 1}));
  CHECK_FALSE(contains(ell.at({10, 0}), {11, 1}));
}

TEST_CASE("an empty proxy has zero bounds and overlaps nothing") {
  const Proxy empty;
  CHECK(bounds(empty) == Rect{});
  CHECK_FALSE(overlap_everywhere(empty.at({0, 0}), xywh(-1, -1, 2, 2)));
  CHECK_FALSE(overlap_everywhere(PlacedProxy{nullptr, {0, 0}}, Rect{{-inf, -inf}, {inf, inf}}));
}

TEST_CASE("area counts shared parts twice, and overshoot is 0 without solid") {
  const Proxy twice{xywh(0, 0, 2, 2), xywh(1, 0, 2, 2)};
  CHECK(bounds(twice) == xywh(0, 0, 3, 2));
  CHECK(area(twice) == 8);
  CHECK(overshoot(twice, 4) == 1);
  CHECK(overshoot(twice, 8) == 0);
  CHECK(overshoot(twice, 0) == 0);
  CHECK(overshoot(twice, -1) == 0);
  CHECK(overshoot(twice, nan) == 0);
  CHECK(area(Proxy{Rect{{0, -inf}, {0, inf}}}) == 0);
}

TEST_CASE("proxies move, and flip and scale about the origin") {
  const Proxy proxy{xywh(1, 2, 3, 4)};
  CHECK(proxy.translated({-1, 1}).box(0) == xywh(0, 3, 3, 4));
  CHECK_THROWS_AS((void)proxy.translated({inf, 0}), std::invalid_argument);
  CHECK(proxy.flipped_x().box(0) == xywh(-4, 2, 3, 4));
  CHECK(proxy.flipped_y().box(0) == xywh(1, -6, 3, 4));
  CHECK(proxy.scaled(2).box(0) == xywh(2, 4, 6, 8));
  CHECK(proxy.scaled(-1).box(0) == xywh(-4, -6, 3, 4));
  CHECK_THROWS_AS((void)proxy.scaled(nan), std::invalid_argument);
  CHECK_THROWS_AS((void)proxy.box(1), std::invalid_argument);
}

TEST_CASE("a proxy refuses an invalid box by its number") {
  CHECK_THROWS_WITH_AS((Proxy{xywh(0, 0, 1, 1), xywh(0, 0, -1, 1)}), doctest::Contains("box 1"),
                       std::invalid_argument);
}

}  // namespace
}  // namespace graze::test
