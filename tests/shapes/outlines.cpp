// Capsules and outlines, with answers worked out on paper.

#include <cmath>

#include "kit/harness.hpp"

namespace graze::test {
namespace {

bool is_near(Vec2 found, Vec2 wanted) {
  return std::hypot(found.x - wanted.x, found.y - wanted.y) < 1e-5F;
}

Hit hit_or_none(const std::optional<Hit>& hit) {
  return hit.value_or(Hit{-1, {}, {}, {}, 0, false});
}
Contact way_out(const ShapeRef& a, const ShapeRef& b) { return contact(a, b).value_or(Contact{}); }

Outline corner_shape() {
  return Outline::polygon({{0, 0}, {6, 0}, {6, 2}, {2, 2}, {2, 6}, {0, 6}});
}

TEST_CASE("a polygon that cannot be used is refused with the cause") {
  using doctest::Contains;
  CHECK_THROWS_WITH((void)Outline::polygon({{0, 0}, {6, 6}, {6, 0}, {0, 6}}),
                    Contains("edge 0 (points 0 to 1) crosses edge 2 (points 2 to 3)"));
  CHECK_THROWS_WITH((void)Outline::polygon({{0, 0}, {3, 3}, {6, 6}, {6, 0}, {3, 3}, {0, 6}}),
                    Contains("crosses itself"));
  CHECK_THROWS_WITH((void)Outline::polygon({{0, 0}, {1, 0}, {0, 1}, {0, 0}, {1, 0}, {0, 1}}),
                    Contains("twice"));
  CHECK_THROWS_WITH((void)Outline::polygon({{0, 0}, {1, nan}, {0, 1}}), Contains("point 1"));
  CHECK_THROWS_WITH((void)Outline::chain({{0, 0}, {1, 1}}, -1), Contains("radius"));
  CHECK_THROWS_WITH((void)Outline::box(1, -1), Contains("negative"));
  CHECK_THROWS_WITH(Outline(Rect{{0, 0}, {inf, 1}}), Contains("not finite"));
  const std::vector<Vec2> most(max_outline_points);
  CHECK_THROWS_WITH((void)Outline::join({Outline::chain(most), Outline::box(1, 1)}),
                    Contains("limit"));
}

TEST_CASE("a loop that ends a rounding error past its start is closed there") {
  const Outline diamond = Outline::polygon({{16, 0}, {0, 16}, {-16, 0}, {0, -16}, {16, 2.8e-6F}});
  for (const Vec2 way : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
    CHECK(hit_or_none(
              raycast({16 * way.x, 16 * way.y}, {-16 * way.x, -16 * way.y}, diamond.at({0, 0})))
              .t == 0.5F);
  }
  CHECK(contains(diamond.at({0, 0}), {0, 0}));
  CHECK(distance(diamond.at({0, 0}), {20, 0}) == 4);
}

TEST_CASE("welding hides no real crossing, and the error names the points as they were given") {
  using doctest::Contains;
  CHECK_THROWS_WITH((void)Outline::polygon({{16, 0}, {0, 16}, {-16, 0}, {0, -16}, {16, 0.01F}}),
                    Contains("edge 0 (points 0 to 1) crosses edge 3 (points 3 to 4)"));
  CHECK_THROWS_WITH((void)Outline::polygon({{0, 0}, {0, 1e-6F}, {6, 6}, {6, 0}, {0, 6}}),
                    Contains("edge 1 (points 1 to 2) crosses edge 3 (points 3 to 4)"));
  CHECK_THROWS_WITH((void)Outline::polygon({{0, 0}, {1e6F, 1}, {1e6F, 0}, {0, 1}}),
                    Contains("crosses itself"));
}

TEST_CASE("a polygon that does not cross itself keeps its finest detail") {
  const Outline spiked =
      Outline::polygon({{0, 0}, {1e-5F, -1e-5F}, {2e-5F, 0}, {16, 0}, {16, 16}, {0, 16}});
  CHECK(contains(spiked.at({0, 0}), {1e-5F, -0.5e-5F}));
}

TEST_CASE("a polygon without area is a segment, a point or nothing") {
  const Outline line = Outline::polygon({{0, 0}, {10, 0}, {10, 0}, {0, 0}});
  CHECK_FALSE(overlaps(line.at({0, 0}), circle(50, 50, 5)));
  CHECK(way_out(circle(5, 1, 2), line.at({0, 0})) == Contact{{0, 1}, 1, {0, 1}});
  CHECK(distance(Outline::polygon({{3, 4}, {3, 4}}, 1).at({0, 0}), {0, 0}) == 4);
  CHECK(distance(Outline::polygon({}).at({0, 0}), {0, 0}) == inf);
}

TEST_CASE("a concave polygon holds its seams, and neither its hollow nor its rim") {
  const Outline shape = corner_shape();
  const PlacedOutline placed = shape.at({0, 0});
  CHECK_FALSE(contains(placed, {3.5F, 3.5F}));
  CHECK(contains(placed, {2, 1}));
  CHECK_FALSE(contains(placed, {2, 2}));
  CHECK_FALSE(contains(placed, {2, 0}));
  CHECK(distance(placed, {3.5F, 3}) == 1);
  CHECK(overlaps(Capsule{{2, 0.5F}, {2, 1.5F}, 0}, placed));
  CHECK_FALSE(overlaps(Capsule{{2, 2}, {2, 9}, 0}, placed));
  CHECK_FALSE(overlaps(xywh(2, 2, 1, 1), placed));
  const Contact out = way_out(xywh(1.7F, 1.6F, 1, 1), placed);
  CHECK(is_near(out.push, {0.3F, 0.4F}));
}

TEST_CASE("a pose scales, then turns, then moves") {
  const Outline flag = Outline::polygon({{0, 0}, {2, 0}, {0, 1}}, 1);
  CHECK(distance(flag.at({10, 0}, {0, 1}, {3, 2}), {10, 9}) == 1);
  CHECK(distance(flag.at({10, 0}, {0, 1}, {-3, 2}), {10, -9}) == 1);
  CHECK(distance(flag.at({0, 0}, {}, {0, 5}), {0, 7}) == 2);
  for (const float odd : {nan, inf}) {
    for (const PlacedOutline& placed :
         {flag.at({odd, 0}), flag.at({0, 0}, {odd, 0}), flag.at({0, 0}, {}, {1, odd})}) {
      CHECK_FALSE(overlaps(placed, Rect{{-inf, -inf}, {inf, inf}}));
    }
  }
}

TEST_CASE("from_angle is within a rounding of the true sine and cosine") {
  for (int step = -2000; step <= 2000; ++step) {
    const float angle = static_cast<float>(step) * (step % 2 == 0 ? 0.01F : 731.7F);
    const Rotation turn = Rotation::from_angle(angle);
    REQUIRE(std::abs(double{turn.cos} - std::cos(double{angle})) < 3.1e-8);
    REQUIRE(std::abs(double{turn.sin} - std::sin(double{angle})) < 3.1e-8);
  }
  CHECK(Rotation::from_angle(0) == Rotation{});
}

TEST_CASE("contacts take the shortest way, also from within and between parallel capsules") {
  CHECK(way_out(Outline(xywh(1, 4, 2, 2)).at({0, 0}), Outline(xywh(0, 0, 20, 10)).at({0, 0})) ==
        Contact{{-1, 0}, 3, {-3, 0}});
  CHECK(way_out(Capsule{{3, 0}, {6, 0}, 1}, Capsule{{0, 0}, {10, 0}, 1}) ==
        Contact{{0, 1}, 2, {0, 2}});
  CHECK(way_out(Capsule{{0, 1000}, {3, 1004}, 1}, Rect{{-inf, 0}, {inf, inf}}) ==
        Contact{{0, -1}, 1005, {0, -1005}});
}

TEST_CASE("a ray meets a capsule's cap, and a box a turned barrier, at the true normal") {
  const Hit cap = hit_or_none(raycast({-20, -3}, {32, 0}, Capsule{{0, 0}, {0, 10}, 5}));
  CHECK(cap == Hit{0.5F, {-0.8F, -0.6F}, {-4, -3}, {16, 0}, 0, false});
  const Outline barrier = Outline::box(100, 2);
  const Hit car = hit_or_none(
      sweep(xywh(0, -20, 4, 2), {0, 40}, barrier.at({0, 0}, Rotation::from_angle(0.5235988F))));
  CHECK(is_near(car.normal, {0.5F, -0.8660254F}));
}

TEST_CASE("turned shapes that share an edge or a point only touch") {
  const Outline lower = Outline::polygon({{0, 0}, {1.1F, 0.3F}, {0.2F, 0.9F}});
  const Outline upper = Outline::polygon({{1.1F, 0.3F}, {1.3F, 1.7F}, {0.2F, 0.9F}});
  const Outline beside = Outline::polygon({{1.1F, 0.3F}, {2, 0}, {2, 1}});
  for (int step = 0; step < 500; ++step) {
    const Vec2 at{step % 2 == 0 ? 1e6F : 0.1F, 7};
    const Rotation turn = Rotation::from_angle(static_cast<float>(step));
    REQUIRE_FALSE(overlaps(lower.at(at, turn, {3, -0.7F}), upper.at(at, turn, {3, -0.7F})));
    REQUIRE_FALSE(overlaps(lower.at(at, turn), beside.at(at, turn)));
    REQUIRE(overlaps(lower.at(at, turn), upper.at(at, turn, {0.999999F, 1})));
  }
}

TEST_CASE("nothing reports an edge between two parts of one outline") {
  const Outline tiles = Outline::join({Outline(xywh(0, 0, 16, 16)), Outline(xywh(16, 0, 16, 16))});
  const PlacedOutline floor = tiles.at({0, 0});
  const Rect sunk{{6, -10}, {16.005F, 0.01F}};
  CHECK(way_out(sunk, floor).normal == Vec2{0, -1});
  CHECK(hit_or_none(sweep(sunk, {1, 0}, floor)).normal == Vec2{0, -1});
  CHECK(way_out(circle(16, 3, 0), floor).normal == Vec2{0, -1});
  CHECK_FALSE(sweep(xywh(2, -10, 10, 10), {15, 0}, floor));
  CHECK_FALSE(sweep(circle(2, -3, 3), {25, 0}, floor));
  for (const Vec2 way : {Vec2{4, 4}, Vec2{-4, 4}, Vec2{0, 4}}) {
    const Vec2 from{16 - way.x / 2, -2};
    CHECK(hit_or_none(raycast(from, way, floor)) ==
          Hit{0.5F, {0, -1}, {16, 0}, hit_or_none(raycast(from, way, floor)).travel, 0, false});
  }
  const Hit arrow = hit_or_none(sweep(Capsule{{16, -9}, {16, -2}, 0}, {0, 4}, floor));
  CHECK((arrow.t == 0.5F && arrow.normal == Vec2{0, -1} && arrow.point == Vec2{16, 0}));
  const Hit sideways = hit_or_none(raycast({-2, 20}, {4, -8}, tiles.at({0, 0}, {0, 1}, {1, -1})));
  CHECK(sideways.normal == Vec2{-1, 0});
  CHECK_FALSE(visible({16, -5}, {16, 30}, ShapeView::outlines({&tiles, 1}, 0, 0, 0)));
}

TEST_CASE("a segment is met by crossing it, also in a joint of a chain") {
  const Capsule wall{{0, -1}, {0, 1}, 0};
  CHECK(overlaps(wall, Capsule{{-1, 0}, {1, 0}, 0}));
  CHECK_FALSE(overlaps(wall, Capsule{{0, 0}, {1, 0}, 0}));
  CHECK_FALSE(overlaps(wall, wall));
  CHECK_FALSE(raycast({0, -5}, {0, 9}, wall));
  const Hit hit = hit_or_none(raycast({-1, 0}, {2, 0}, wall));
  CHECK((hit.t == 0.5F && hit.normal == Vec2{-1, 0} && hit.travel.x < 1));
  CHECK(hit_or_none(sweep(translated(wall, {-1, 0}), {2, 0}, wall)).t == 0.5F);

  const Outline roof = Outline::chain({{-2, -1}, {0, 0}, {2, -1}});
  CHECK(hit_or_none(raycast({0, 1}, {0, -2}, roof.at({0, 0}))).t == 0.5F);
  CHECK_FALSE(raycast({-3, 0}, {6, 0}, roof.at({0, 0})));
  CHECK(overlaps(wall, roof.at({0, 0})));
  CHECK(overlaps(roof.at({0, 0}), roof.at({0, 0}, {0, 1})));
  CHECK_FALSE(overlaps(roof.at({0, 0}), roof.at({0, 0}, {-1, 0})));
  const Outline step = Outline::chain({{0, 1}, {0, 0}, {2, 0}, {2, -1}});
  CHECK(raycast({-1, 0}, {5, 0}, step.at({0, 0})));
  CHECK_FALSE(visible({-1, 0}, {5, 0}, ShapeView::outlines({&step, 1}, 0, 0, 0)));
}

TEST_CASE("sight cannot slip between a diamond and a box that touch, but may graze either") {
  const std::array table{Outline::box(2, 2)};
  const std::vector<float> x{0, 0};
  const std::vector<float> y{2, -1};
  const std::vector<float> sin{1, 0};
  const ShapeView both = ShapeView::outlines(table, 0, x, y, 1, sin);
  CHECK_FALSE(visible({-5, 0}, {5, 0}, both));
  CHECK(visible({-5, 0}, {5, 0}, both, Filter::skipping(0)));
  CHECK(visible({5, 0}, {-5, 0}, both, Filter::skipping(1)));
}

TEST_CASE("contact_point of two lines is where they cross, also if one starts at the origin") {
  const Capsule level{{1, 0.9F}, {2, 0.9F}, 0};
  for (int i = 0; i < 100; ++i) {
    const Capsule slanted{{0, 0}, {1.2F + static_cast<float>(i) / 100, 1}, 0};
    const Vec2 point = contact_point(slanted, level).value();
    REQUIRE(point.x == doctest::Approx(0.9F * slanted.b.x));
    REQUIRE(point.y == doctest::Approx(0.9F));
  }
}

TEST_CASE("edges that share only their last ulp are hit there") {
  const Capsule post{{0, -3}, {0, std::nextafter(-2.0F, 0.0F)}, 0x1.6af3aap+0F};
  const Hit hit = sweep(Rect{{294, -2}, {294, -1.75F}}, {-300, 0}, post).value();
  CHECK(hit.point.x == doctest::Approx(post.radius));
  CHECK(hit.point.y == doctest::Approx(-2));
}

TEST_CASE("contact_point is the middle of the overlap") {
  const auto point = [](const ShapeRef& a, const ShapeRef& b) {
    return contact_point(a, b).value_or(Vec2{nan, nan});
  };
  CHECK(point(circle(0, 0, 2), circle(3, 0, 2)) == Vec2{1.5F, 0});
  CHECK(point(xywh(0, 0, 4, 4), xywh(3, 2, 4, 4)) == Vec2{3.5F, 3});
  CHECK(point(Capsule{{2, -0.5F}, {20, -0.5F}, 1}, xywh(0, 0, 10, 10)) == Vec2{6, 0.25F});
  CHECK(is_near(point(Capsule{{0, 0}, {4, 4}, 0}, Capsule{{0, 2}, {2, 0}, 0}), {1, 1}));
  CHECK_FALSE(contact_point(circle(0, 0, 1), circle(2, 0, 1)));
}

TEST_CASE("an index keeps its own copy of the outlines") {
  Index index;
  index.build(ShapeView::outlines(std::vector{corner_shape()}, 0, std::vector{0.0F, 10.0F}, 0));
  CHECK(first(circle(11, 1, 1), Index(index)) == 1);
}

}  // namespace
}  // namespace graze::test
