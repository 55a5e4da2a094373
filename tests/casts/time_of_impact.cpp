// `time_of_impact`, judged by the oracle's gap at many times.

#include "kit/known_shapes.hpp"

namespace graze::test {
namespace {

Parts parts_at(const Parts& parts, const Motion& motion, double t) {
  using oracle::Real;
  const Real angle = Real{motion.turn} * Real{t};
  const oracle::Point pivot = oracle::exact(motion.pivot);
  Parts made;
  for (const oracle::Part& part : parts) {
    std::vector<oracle::Point> points;
    for (const oracle::Point point : part.points) {
      const auto [x, y] = point - pivot;
      points.push_back(oracle::Point{x * std::cos(angle) - y * std::sin(angle),
                                     x * std::sin(angle) + y * std::cos(angle)} +
                       pivot + oracle::exact(motion.delta) * Real{t});
    }
    made.emplace_back(points, part.radius);
  }
  return made;
}

double impact_tolerance(const ShapeRef& a, const ShapeRef& b) {
  return std::max(distance_between(bounds(a).min, bounds(a).max),
                  distance_between(bounds(b).min, bounds(b).max)) /
         4096;
}

TEST_CASE("time_of_impact misses no overlap, and stops clear and close, for every pairing") {
  std::size_t hits = 0;
  const std::size_t total = for_scenes(1200, [&](KnownScene& scene) {
    Random& random = scene.random();
    const Vec2 aim = scene.point();
    const Vec2 way{random.uniform(-9, 9), random.uniform(-9, 9)};
    const Kind kind = any_kind(random);
    const Known a = scene.shape(kind, {aim.x - way.x, aim.y - way.y});
    const Known b = scene.any_shape();
    const Motion of_a{{way.x * 1.5F, way.y * 1.5F},
                      random.one_in(4) ? 0 : random.uniform(-7, 7),
                      {aim.x - way.x + 1, aim.y - way.y}};
    const Motion of_b =
        random.one_in(3) ? Motion{}
                         : Motion{{random.uniform(-2, 2), 0}, random.uniform(-3, 3), scene.point()};
    if (a.parts.empty() || b.parts.empty() || a.parts.size() * b.parts.size() > 40 ||
        (of_a.turn == 0 && of_b.turn == 0))
      return;
    const std::optional<Hit> hit = time_of_impact(a.shape, of_a, b.shape, of_b);
    INFO(show(a.shape), " and ", show(b.shape));
    if (of_b.turn == 0) REQUIRE(time_of_impact(a.shape, of_a, view_of_one(b.shape)) == hit);
    if (overlaps(a.shape, b.shape)) REQUIRE((hit && hit->started_inside && hit->t == 0));
    if (hit && hit->started_inside) return;

    const double tolerance = impact_tolerance(a.shape, b.shape);
    const double end = hit ? double{hit->t} : 1;
    constexpr int samples = 150;
    for (int i = 0; i <= samples; ++i) {
      const double t = end * i / samples;
      REQUIRE(!oracle::closer_than(parts_at(a.parts, of_a, t), parts_at(b.parts, of_b, t),
                                   oracle::Real{-tolerance - 1e-9}));
    }
    if (!hit) return;
    ++hits;
    const Parts there = parts_at(a.parts, of_a, end);
    const Parts other = parts_at(b.parts, of_b, end);
    const double gap = least_gap(there, other);
    REQUIRE(gap >= (hit->t == 0 ? -1e-6 : 0));
    REQUIRE(gap <= tolerance + 1e-5);
    REQUIRE(std::abs(gap_to(other, hit->point)) <= tolerance + scene.rounding());
    REQUIRE(gap_to(there, hit->point) <= tolerance + scene.rounding());
  });
  CHECK(hits > total / 6);
}

TEST_CASE("a point that starts in a turning rect is started_inside") {
  const std::optional<Hit> hit =
      time_of_impact(xywh(0, 0, 4, 4), {{0, 0}, 1, {2, 2}}, circle(1, 2, 0), {});
  CHECK((hit && hit->started_inside && hit->t == 0));
}

TEST_CASE("a flipper at 40 degrees a frame hits each ball in its arc, and sends it forwards") {
  const Capsule flipper{{0, 0}, {80, 0}, 6};
  for_seeds(2000, [&](Generator& generator) {
    const float angle = generator.random.uniform(0.4F, 0.7F);
    const float arm = generator.random.uniform(35, 80);
    const Circle ball{{arm * std::cos(angle), arm * std::sin(angle)}, 5};
    const std::optional<Hit> hit = time_of_impact(ball, {}, flipper, {{0, 0}, 0.7F, {0, 0}});
    REQUIRE(hit);
    const float turned = angle - std::asin(11 / arm);
    REQUIRE(std::abs(hit->t * 0.7F - turned) * arm < 0.025F);
    REQUIRE(distance_between(hit->normal, {-std::sin(turned), std::cos(turned)}) < 1e-3);
  });
}

TEST_CASE(
    "shapes that touch and never go deeper miss, and one that bounces is hit when it is back") {
  const Rect ground{{-inf, -inf}, {inf, 0}};
  const std::vector<std::uint8_t> cells(40, 1);
  const TileView tiles{cells, 40, {1, 1}, {-9, -1}};
  CHECK(!time_of_impact(circle(0, 1, 1), {{20, 0}, -20, {0, 1}}, tiles));
  CHECK(!time_of_impact(circle(3, 0, 1), {{0, 0}, 12, {0, 0}}, circle(0, 0, 2), {}));
  const Motion together{{5, 1}, 3, {0, 0}};
  CHECK(!time_of_impact(xywh(1, 0, 1, 1), together, xywh(-4, -1, 8, 1), together));
  CHECK(time_of_impact(xywh(1, 0, 1, 1), {{0, 0}, 0.1F, {1.5F, 0.5F}}, ground, {})->t == 0);

  // The ball swings up from the ground and over the pivot.
  const std::optional<Hit> back = time_of_impact(circle(5, 1, 1), {{0, 0}, 4, {0, 1}}, ground, {});
  REQUIRE(back);
  CHECK(back->t == doctest::Approx(std::numbers::pi / 4).epsilon(1e-4));
  CHECK(back->normal == Vec2{0, 1});
}

TEST_CASE("a corner that lands on a seam gets the floor's normal, and a blade hits a thin wire") {
  const std::vector<std::uint8_t> cells(8, 1);
  const Outline diamond = Outline::polygon({{0, 0}, {1, 2}, {-1, 2}});
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 from{4 - 2 * side, 2};
    const auto hit = time_of_impact(diamond.at(from), {{4 * side, -4}, 0.2F, from},
                                    TileView{cells, 8, {1, 1}, {0, -1}});
    CHECK(hit.value().normal == Vec2{0, 1});
  }
  const auto cut =
      time_of_impact(Capsule{{0, 0}, {9, 0}, 0}, {{0, 0}, 3, {0, 0}}, circle(0, 5, 0), {});
  CHECK(cut.value().t == doctest::Approx(std::numbers::pi / 6).epsilon(1e-3));
}

TEST_CASE(
    "without a turn time_of_impact is sweep, and a motion that makes no sense misses or throws") {
  const Circle ball = circle(0, 0, 1);
  const Rect wall = xywh(5, -9, 1, 18);
  CHECK(time_of_impact(ball, {{8, 1}}, wall, {}) == sweep(ball, {8, 1}, wall));
  CHECK(time_of_impact(ball, {{4, 0}}, wall, {{-4, 0}}).value().t ==
        doctest::Approx(0.5).epsilon(1e-3));
  CHECK(!time_of_impact(ball, {{8, 0}, nan}, wall, {}));
  CHECK(!time_of_impact(ball, {{8, 0}, 1, {inf, 0}}, wall, {}));
  CHECK_THROWS_WITH((void)time_of_impact(ball, {}, wall, {{0, 0}, 1e9F}), doctest::Contains("256"));
}

}  // namespace
}  // namespace graze::test
